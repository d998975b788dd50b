package dev.solvekit.benchmarks.geometry;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The mean time for one grid, with its set-up. No exhaustive peer could finish. */
@Case("Gerrymandering, N = 1000")
@OperationsPerInvocation(HardGridsBenchmark.GRIDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class HardGridsBenchmark extends Comparison {
  static final int GRIDS = 10;

  @Param
  public Population population;

  private List<IntGrid> grids;

  @Setup
  public void setUp() {
    OtherSearches.load();
    Random random = new Random(1);
    grids = IntStream.range(0, GRIDS)
        .mapToObj(i -> population.generate(1000, random))
        .toList();
  }

  @Benchmark
  public long ours() {
    return grids.stream()
        .mapToLong(grid -> Gerrymandering.solve(grid).orElseThrow().gap())
        .sum();
  }
}
