package dev.solvekit.benchmarks.geometry;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.RegionSums;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The second size has ten times the cells of the first. Add {@code -prof gc} to see the memory. */
@Case("Region sums, set-up")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class SetUpBenchmark extends Comparison {
  @Param({"1265", "4000"})
  public int side;

  private IntGrid grid;

  @Setup
  public void setUp() {
    grid = Population.UNIFORM.generate(side, new Random(1));
  }

  @Benchmark
  public RegionSums ours() {
    return RegionSums.of(grid);
  }
}
