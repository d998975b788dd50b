package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.StringDisjointSets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Nothing is presized. The flags are the peers' best: the parallel collector, a young generation
 * that holds all they allocate, and huge pages.
 */
@Case("5 million pairs of names")
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "-Xms4g",
      "-Xmx4g",
      "-Xmn2g",
      "-XX:+UseParallelGC",
      "-XX:+UseTransparentHugePages",
      "-XX:+AlwaysPreTouch"
    })
public class NameUnionsBenchmark extends Comparison {
  static final int PAIRS = 5_000_000;

  private NamePairs pairs = NamePairs.random(0);

  @Setup(Level.Iteration)
  public void readAfresh() {
    pairs = NamePairs.random(PAIRS);
    System.gc();
  }

  @Benchmark
  public int batch() {
    StringDisjointSets sets = StringDisjointSets.create();
    sets.unionAll(pairs.first(), pairs.second(), new int[PAIRS]);
    return answer(sets.groupCount());
  }

  @Benchmark
  public int oneByOne() {
    StringDisjointSets sets = StringDisjointSets.create();
    for (int i = 0; i < PAIRS; i++) {
      sets.unionAndGetSize(pairs.first().get(i), pairs.second().get(i));
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(
      value = "fastutil + int[]",
      against = {"batch", "oneByOne"})
  public int fastutil() {
    return answer(FastutilSets.of(pairs).groupCount());
  }
}
