package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Our side of the comparison with native solvers. They start from text, so this parses too. */
@Case("Exact cover, parse and count all")
public class CoverBenchmark extends Comparison {
  @Param
  public CoverInstance problem = CoverInstance.QUEENS_13;

  private String text = "";

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    text = problem.text();
  }

  @Benchmark
  public long ours() {
    return answer(DlxProblem.parse(text).search().count().orElseThrow());
  }
}
