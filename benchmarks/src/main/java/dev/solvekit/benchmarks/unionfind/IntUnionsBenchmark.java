package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.ConcurrentDisjointSets;
import dev.solvekit.unionfind.IntDisjointSets;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.openjdk.jmh.annotations.Benchmark;

/** Random pairs over as many ints, held in two halves so that two threads can each take one. */
@Case("10 million int unions")
public class IntUnionsBenchmark extends Comparison {
  private static final int COUNT = 10_000_000;

  private static final class Half {
    final int[] first;
    final int[] second;

    Half(SplittableRandom random) {
      first = random.ints(COUNT / 2, 0, COUNT).toArray();
      second = random.ints(COUNT / 2, 0, COUNT).toArray();
    }
  }

  private final Half[] halves = {
    new Half(new SplittableRandom(1)), new Half(new SplittableRandom(2))
  };

  @Benchmark
  public int batch() {
    IntDisjointSets sets = IntDisjointSets.create(COUNT);
    for (Half half : halves) {
      sets.unionAll(half.first, half.second);
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  public int oneByOne() {
    IntDisjointSets sets = IntDisjointSets.create(COUNT);
    for (Half half : halves) {
      for (int i = 0; i < half.first.length; i++) {
        sets.union(half.first[i], half.second[i]);
      }
    }
    return answer(sets.groupCount());
  }

  @Benchmark
  public int twoThreads() {
    ConcurrentDisjointSets sets = ConcurrentDisjointSets.create(COUNT);
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(() -> sets.unionAll(halves[1].first, halves[1].second));
    sets.unionAll(halves[0].first, halves[0].second);
    other.join();
    return answer(sets.groupCount());
  }

  @Benchmark
  @Peer(
      value = "a plain int[] loop",
      against = {"batch", "oneByOne", "twoThreads"})
  public int plain() {
    PlainSets sets = new PlainSets(COUNT);
    for (Half half : halves) {
      for (int i = 0; i < half.first.length; i++) {
        sets.union(half.first[i], half.second[i]);
      }
    }
    return answer(sets.groupsBelow(COUNT));
  }
}
