package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.cover.Representation;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Peer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

@Case("Exact cover, small and dense: bitsets and the single word on and off")
public class DenseCoverBenchmark extends CoverPaths {
  @Param({"QUEENS_13", "LANGFORD_12"})
  public CoverInstance problem = CoverInstance.QUEENS_13;

  @Setup
  public void prepare() {
    load(problem);
  }

  @Benchmark
  public long ours() {
    return count(Representation.BITSETS_THEN_WORD);
  }

  @Benchmark
  @Peer("bitsets without the single word")
  public long bitsets() {
    return count(Representation.BITSETS);
  }

  @Benchmark
  @Peer("sparse sets")
  public long sparse() {
    return count(Representation.SPARSE_SETS);
  }
}
