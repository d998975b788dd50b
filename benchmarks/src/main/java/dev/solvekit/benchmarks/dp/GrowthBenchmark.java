package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.problems.FlowAccumulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The second size has ten times the cells of the first. Add {@code -prof gc} to see the memory. */
@Case("Grid DP as the grid grows")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class GrowthBenchmark extends Comparison {
  @Param({"1265", "4000"})
  public int side;

  private GridDp descents;
  private IntGrid hills;

  @Setup
  public void setUp() {
    OtherProblems.load();
    descents = GridDp.over(Terrain.SLOPE.heights(side)).descending();
    hills = Terrain.hills(side);
  }

  @Benchmark
  public long modularCount() {
    return descents.pathCountsModulo(RecursiveMemo.MODULUS).getLong(0, 0);
  }

  @Benchmark
  public long cheapestPath() {
    return descents.cheapestPaths().from(Cell.of(0, 0)).orElseThrow().cost();
  }

  @Benchmark
  public int flow() {
    return FlowAccumulation.on(hills).solve().accumulation(0, 0);
  }
}
