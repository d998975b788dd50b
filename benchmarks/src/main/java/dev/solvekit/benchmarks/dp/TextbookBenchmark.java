package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each {@link Textbook} recurrence, with all the others loaded. */
@Case("A textbook recurrence")
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class TextbookBenchmark extends Comparison {
  @Param
  public Textbook problem;

  @Setup
  public void setUp() {
    for (Textbook other : Textbook.values()) {
      other.swept();
    }
  }

  @Benchmark
  public long ours() {
    return answer(problem.swept());
  }

  @Benchmark
  @Peer("plain loops")
  public long loops() {
    return answer(problem.plain());
  }
}
