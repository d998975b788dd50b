package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each {@link FastPath}, on and off. */
@Case("A fast path of DP or region sums")
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class FastPathBenchmark extends Comparison {
  @Param
  public FastPath path;

  private Supplier<Object> on;
  private Supplier<Object> off;

  @Setup
  public void setUp() {
    OtherProblems.load();
    on = path.task(true);
    off = path.task(false);
  }

  @Benchmark
  public Object ours() {
    return answer(on.get());
  }

  @Benchmark
  @Peer("without it")
  public Object without() {
    return answer(off.get());
  }
}
