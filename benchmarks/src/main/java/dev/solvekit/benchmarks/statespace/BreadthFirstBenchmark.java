package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.StateSpace;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/**
 * Every contender meets the same six million states, and answers with the length of the route.
 * Packed states are compared with packed states, and objects with objects.
 */
@Case("BFS with paths, 6 million fifteen-puzzle states")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
public class BreadthFirstBenchmark extends Comparison {
  private static final int STATES = 6_000_000;
  private static final PackedSpace SPACE = PackedSpace.of(Tiles::successors).from(Tiles.SOLVED);

  private long goal;

  @Setup
  public void chooseGoal() {
    OtherPuzzles.load();
    int[] met = {0};
    goal = SPACE.to(state -> ++met[0] == STATES).shortest().orElseThrow().end();
  }

  @Benchmark
  public int ours() {
    return answer(SPACE.toState(goal).shortest().orElseThrow().length());
  }

  @Benchmark
  public int objects() {
    StateSpace<Tiles, Integer> space = StateSpace.<Tiles>of(Tiles::successors);
    return answer(space
        .from(new Tiles(Tiles.SOLVED))
        .toState(new Tiles(goal))
        .shortest()
        .orElseThrow()
        .length());
  }

  @Benchmark
  public int twoThreads() {
    return answer(
        SPACE.toState(goal).threads(Threads.of(2)).shortest().orElseThrow().length());
  }

  @Benchmark
  @Peer(value = "HashMap and ArrayDeque", against = "objects")
  public int textbook() {
    Tiles start = new Tiles(Tiles.SOLVED);
    Tiles target = new Tiles(goal);
    Map<Tiles, Tiles> parents = new HashMap<>(Map.of(start, start));
    Queue<Tiles> queue = new ArrayDeque<>(List.of(start));
    while (true) {
      Tiles from = queue.remove();
      for (Tiles to : from.successors()) {
        if (parents.putIfAbsent(to, from) == null) {
          if (to.equals(target)) {
            return answer(
                (int) Stream.iterate(to, at -> !at.equals(start), parents::get).count());
          }
          queue.add(to);
        }
      }
    }
  }

  /** No state is 0, which is fastutil's answer for an absent key. */
  @Benchmark
  @Peer(
      value = "fastutil",
      against = {"ours", "twoThreads"})
  public int fastutil() {
    Long2LongOpenHashMap parents = new Long2LongOpenHashMap();
    LongArrayFIFOQueue queue = new LongArrayFIFOQueue();
    long[] next = new long[4];
    parents.put(Tiles.SOLVED, Tiles.SOLVED);
    queue.enqueue(Tiles.SOLVED);
    while (true) {
      long from = queue.dequeueLong();
      for (int i = 0, count = Tiles.successors(from, next); i < count; i++) {
        if (parents.putIfAbsent(next[i], from) == 0) {
          if (next[i] == goal) {
            return answer((int)
                LongStream.iterate(goal, at -> at != Tiles.SOLVED, parents::get).count());
          }
          queue.enqueue(next[i]);
        }
      }
    }
  }
}
