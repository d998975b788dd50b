package dev.solvekit.benchmarks.statespace;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.StateSpace;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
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
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Every contender meets the same six million states, and answers with the length of the route. */
@Case("BFS with paths, 6 million fifteen-puzzle states")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class BreadthFirstBenchmark extends Comparison {
  private static final int STATES = 6_000_000;
  private static final PackedSpace SPACE = PackedSpace.of(Tiles::successors).from(Tiles.SOLVED);

  private long goal;
  private long beforeGoal;
  private int depth;

  @Setup
  public void chooseGoal() {
    OtherPuzzles.load();
    int[] met = {0};
    Route<Long, Integer> route =
        SPACE.to(state -> ++met[0] == STATES).shortest().orElseThrow();
    goal = route.end();
    depth = route.length();
    beforeGoal = route.states().get(depth - 1);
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
  @Peer(value = "ours on one thread", against = "twoThreads")
  public int oneThread() {
    return ours();
  }

  @Benchmark
  @Peer("HashMap and ArrayDeque")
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
  @Peer("fastutil")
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

  /** Guava gives no route, so it has only to meet the goal, as the same state in the order. */
  @Benchmark
  @Peer(
      value = "Guava Traverser",
      against = {"ours", "objects"})
  public int guava() {
    Iterable<Tiles> states =
        Traverser.<Tiles>forGraph(Tiles::successors).breadthFirst(new Tiles(Tiles.SOLVED));
    return answer(Iterables.indexOf(states, new Tiles(goal)::equals) == STATES - 1 ? depth : -1);
  }

  /**
   * Hipster tests a state as it expands it, so it meets the same states by seeking the goal's
   * parent.
   */
  @Benchmark
  @Peer("Hipster")
  public int hipster() {
    var problem = ProblemBuilder.create()
        .initialState(new Tiles(Tiles.SOLVED))
        .defineProblemWithoutActions()
        .useTransitionFunction(new StateTransitionFunction<Tiles>() {
          @Override
          public Iterable<Tiles> successorsOf(Tiles state) {
            return state.successors();
          }
        })
        .build();
    var result = Hipster.createBreadthFirstSearch(problem).search(new Tiles(beforeGoal));
    return answer(result.getOptimalPaths().get(0).size());
  }
}
