package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.unionfind.HashMapSets;
import dev.solvekit.benchmarks.unionfind.NamePairs;
import dev.solvekit.unionfind.problems.FriendNetwork;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/** The judge's largest case. Each run gets new strings, as a string remembers its hash code. */
@Case("Friend network, 100,000 friendships")
public class FriendNetworkBenchmark extends Comparison {
  private static final int FRIENDSHIPS = 100_000;

  private NamePairs pairs = NamePairs.random(0);

  @Setup(Level.Invocation)
  public void readAfresh() {
    pairs = NamePairs.random(FRIENDSHIPS);
  }

  @Benchmark
  public int[] ours() {
    return answer(FriendNetwork.create().befriendAll(pairs.first(), pairs.second()));
  }

  @Benchmark
  @Peer("HashMap + int[]")
  public int[] textbook() {
    HashMapSets people = new HashMapSets();
    int[] sizes = new int[FRIENDSHIPS];
    for (int i = 0; i < FRIENDSHIPS; i++) {
      sizes[i] = people.union(pairs.first().get(i), pairs.second().get(i));
    }
    return answer(sizes);
  }
}
