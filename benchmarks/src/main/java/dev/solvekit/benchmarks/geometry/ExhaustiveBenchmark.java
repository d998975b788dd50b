package dev.solvekit.benchmarks.geometry;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("Gerrymandering, N = 200")
public class ExhaustiveBenchmark extends Comparison {
  private static final int N = 200;

  private final IntGrid people = Population.UNIFORM.generate(N, new Random(1));

  @Setup
  public void setUp() {
    OtherSearches.load();
  }

  @Benchmark
  public long ours() {
    return answer(Gerrymandering.solve(people).orElseThrow().gap());
  }

  @Benchmark
  @Peer("exhaustive search on constant-time sums")
  public long exhaustive() {
    return answer(ExhaustiveDivisions.leastGap(people));
  }
}
