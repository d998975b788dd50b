package dev.solvekit.benchmarks.pathfinding;

import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** All queries on one map, with diagonals that cut no corner. Neither side's set-up is timed. */
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // A subclass's set-up calls prepare.
public abstract class Queries extends Comparison {
  record Query(Cell start, Cell goal) {}

  final List<Query> queries = new ArrayList<>();
  Pathfinder pathfinder;
  private FlatAStar aStar;

  void prepare(BitGrid walls) {
    pathfinder = Pathfinder.on(walls)
        .diagonals()
        .stepCosts(FlatAStar.STRAIGHT, FlatAStar.DIAGONAL)
        .build();
    aStar = new FlatAStar(walls);
  }

  @Benchmark
  public long ours() {
    long total = 0;
    for (Query query : queries) {
      total += pathfinder.cheapest(query.start(), query.goal()).orElseThrow().cost();
    }
    return answer(total);
  }

  @Benchmark
  @Peer("A* on flat arrays")
  public long aStar() {
    long total = 0;
    for (Query query : queries) {
      total += aStar.search(query.start(), query.goal());
    }
    return answer(total);
  }
}
