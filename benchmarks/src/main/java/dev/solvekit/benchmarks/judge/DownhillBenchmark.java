package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.dp.OtherProblems;
import dev.solvekit.benchmarks.dp.RecursiveMemo;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.problems.Downhill;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A ridge two cells wide leads along the top and down the right side to the goal, which keeps the
 * answer within the judge's limit. Below it lies a slope, all of whose paths must be found to fail.
 */
@Case("Downhill, 500×500")
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class DownhillBenchmark extends Comparison {
  private static final int SIDE = 500;

  /** The most that a cell of the slope is raised, where each step falls by 7. */
  @Param({"0", "11"})
  public int noise;

  private IntGrid heights;
  private int[][] rows;

  @Setup
  public void setUp() {
    OtherProblems.load();
    Random random = new Random(1);
    heights = IntGrid.generate(
        SIDE,
        SIDE,
        (row, column) -> row < 2 || column >= SIDE - 2
            ? 10_000 - row - column
            : 8000 - 7 * (row + column) + random.nextInt(noise + 1));
    rows = RecursiveMemo.rowsOf(heights);
  }

  @Benchmark
  public long ours() {
    return answer(Downhill.on(heights).count().longValueExact());
  }

  @Benchmark
  @Peer("recursive memo")
  public long textbook() {
    return answer(RecursiveMemo.count(rows, Cell.of(SIDE - 1, SIDE - 1)));
  }
}
