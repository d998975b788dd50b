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
@Case("Exact path count, 2000×2000 slope, in 256 MB")
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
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
  @Peer("a sweep with one row of BigIntegers")
  public BigInteger sweep() {
    BigInteger[] counts = new BigInteger[SIDE];
    counts[0] = BigInteger.ONE;
    for (int row = 0; row < SIDE; row++) {
      for (int column = row == 0 ? 1 : 0; column < SIDE; column++) {
        int height = rows[row][column];
        BigInteger paths =
            row > 0 && rows[row - 1][column] > height ? counts[column] : BigInteger.ZERO;
        if (column > 0 && rows[row][column - 1] > height) {
          paths = paths.add(counts[column - 1]);
        }
        counts[column] = paths;
      }
    }
    return answer(counts[SIDE - 1]);
  }
}
