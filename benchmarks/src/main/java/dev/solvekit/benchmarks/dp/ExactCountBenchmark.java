package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.problems.Downhill;
import java.math.BigInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** The sweep is told that the grid falls right and down, so it needs no search for an order. */
@Case("Exact path count, 2000×2000 slope")
@Fork(value = 1, jvmArgsAppend = "-Xmx4g")
public class ExactCountBenchmark extends Comparison {
  private static final int SIDE = 2000;

  private final IntGrid heights = Terrain.SLOPE.heights(SIDE);
  private final int[][] rows = RecursiveMemo.rowsOf(heights);

  @Setup
  public void setUp() {
    OtherProblems.load();
  }

  @Benchmark
  public BigInteger ours() {
    return answer(Downhill.on(heights).count());
  }

  @Benchmark
  @Fork(value = 1, jvmArgsAppend = "-Xmx256m")
  public BigInteger in256Megabytes() {
    return ours();
  }

  @Benchmark
  @Peer("BigInteger[][] sweep")
  public BigInteger sweep() {
    BigInteger[][] counts = new BigInteger[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        BigInteger paths = row + column == 0 ? BigInteger.ONE : BigInteger.ZERO;
        if (row > 0 && rows[row - 1][column] > rows[row][column]) {
          paths = paths.add(counts[row - 1][column]);
        }
        if (column > 0 && rows[row][column - 1] > rows[row][column]) {
          paths = paths.add(counts[row][column - 1]);
        }
        counts[row][column] = paths;
      }
    }
    return answer(counts[SIDE - 1][SIDE - 1]);
  }
}
