package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.cover.Representation;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Peer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("Exact cover, large and sparse: sparse sets on and off")
public class SparseCoverBenchmark extends CoverPaths {
  @Setup
  public void prepare() {
    load(CoverInstance.LATIN_SQUARE_33);
  }

  @Benchmark
  public long ours() {
    return count(Representation.SPARSE_SETS);
  }

  @Benchmark
  @Peer("bitsets")
  public long bitsets() {
    return count(Representation.BITSETS_THEN_WORD);
  }
}
