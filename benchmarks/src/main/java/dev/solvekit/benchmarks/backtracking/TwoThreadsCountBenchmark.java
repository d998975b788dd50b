package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Count;
import dev.solvekit.core.Threads;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("Two threads, count 14 queens")
public class TwoThreadsCountBenchmark extends Comparison {
  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public Count ours() {
    return answer(Queens.search(14).threads(Threads.of(2)).count());
  }

  @Benchmark
  @Peer("one thread")
  public Count oneThread() {
    return answer(Queens.search(14).count());
  }
}
