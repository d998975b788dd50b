package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.Set;
import org.jgrapht.alg.util.UnionFind;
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
@Warmup(iterations = 2)
@Measurement(iterations = 5)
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

  @Benchmark
  @Peer(value = "HashMap + int[]", against = "batch")
  public int hashMap() {
    return answer(onHashMap(pairs).groupCount());
  }

  @Benchmark
  @Peer(value = "JGraphT", against = "batch")
  public int jgrapht() {
    return answer(onJGraphT(pairs).numberOfSets());
  }

  static HashMapSets onHashMap(NamePairs pairs) {
    HashMapSets sets = new HashMapSets();
    for (int i = 0; i < pairs.count(); i++) {
      sets.union(pairs.first().get(i), pairs.second().get(i));
    }
    return sets;
  }

  static UnionFind<String> onJGraphT(NamePairs pairs) {
    GrowingUnionFind sets = new GrowingUnionFind();
    for (int i = 0; i < pairs.count(); i++) {
      sets.union(sets.added(pairs.first().get(i)), sets.added(pairs.second().get(i)));
    }
    return sets;
  }

  /** JGraphT refuses an element twice; its own map tells which are new without a second table. */
  private static final class GrowingUnionFind extends UnionFind<String> {
    GrowingUnionFind() {
      super(Set.of());
    }

    String added(String name) {
      if (!getParentMap().containsKey(name)) {
        addElement(name);
      }
      return name;
    }
  }
}
