package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.GridDp;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The recursion keeps one thread with a 4 GB stack, so it pays for those pages only once. */
@Case("Modular path count, 4000×4000")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class ModularCountBenchmark extends Comparison {
  private static final int SIDE = 4000;

  @Param
  public Terrain terrain;

  private final ExecutorService deepThread =
      Executors.newSingleThreadExecutor(task -> new Thread(null, task, "deep", 4L << 30));
  private IntGrid heights;
  private int[][] rows;

  @Setup
  public void setUp() {
    OtherProblems.load();
    heights = terrain.heights(SIDE);
    rows = RecursiveMemo.rowsOf(heights);
  }

  @TearDown
  public void stopThread() {
    deepThread.shutdown();
  }

  @Benchmark
  public long ours() {
    return answer(count(GridDp.over(heights).descending()));
  }

  @Benchmark
  @Peer(
      value = "recursive memo",
      against = {"ours", "lambda", "stepLambda"})
  public long recursion() throws InterruptedException, ExecutionException {
    return answer(
        deepThread.submit(() -> RecursiveMemo.count(rows, terrain.goal(SIDE))).get());
  }

  @Benchmark
  public long lambda() {
    return answer(count(GridDp.over(heights).where((from, to) -> to < from)));
  }

  @Benchmark
  public long stepLambda() {
    return answer(count(GridDp.over(heights).whereStep(step -> step.toValue() < step.fromValue())));
  }

  private long count(GridDp descents) {
    return descents
        .to(terrain.goal(SIDE))
        .pathCountsModulo(RecursiveMemo.MODULUS)
        .getLong(0, 0);
  }
}
