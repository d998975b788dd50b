package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.dp.Puzzle.Listed;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Every table against the paths listed one by one, under random rules. */
final class EnumeratedPathsTest {
  @Property(tries = 500)
  void counts_matchInAnyOrderOfQueries(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int modulus) {
    Puzzle puzzle = new Puzzle(seed);
    DpTable<BigInteger> exact = puzzle.dp.pathCounts();
    DpTable.OfLong modular = puzzle.dp.pathCountsModulo(modulus);
    DpTable.OfLong saturated = puzzle.dp.saturatedPathCounts();
    List<Cell> cells = new ArrayList<>(puzzle.cells());
    Collections.shuffle(cells, new Random(seed));
    for (Cell cell : cells) {
      for (int layer = 0; layer < puzzle.layers; layer++) {
        long paths = puzzle.paths(cell, layer).size();
        assertThat(exact.layer(layer).get(cell)).isEqualTo(BigInteger.valueOf(paths));
        assertThat(modular.layer(layer).get(cell)).isEqualTo(paths % modulus);
        assertThat(saturated.layer(layer).getLong(cell.row(), cell.column())).isEqualTo(paths);
      }
      puzzle.goal.ifPresent(
          goal -> assertThat(puzzle.dp.countPaths(cell, goal)).isEqualTo(exact.get(cell)));
    }
  }

  @Property(tries = 500)
  void bestPaths_areTheFirstOfTheBest(@ForAll long seed) {
    Puzzle puzzle = new Puzzle(seed);
    ToLongFunction<Listed> cells =
        path -> path.cells().stream().mapToLong(puzzle.grid::get).sum();
    ToLongFunction<Listed> steps =
        path -> path.steps().stream().mapToLong(step -> step - 2).sum();
    GridDp priced = puzzle.dp.stepCost(step -> step.index() - 2);
    assertBest(puzzle, puzzle.dp.cheapestPaths(), cells, 1);
    assertBest(puzzle, puzzle.dp.costliestPaths(), cells, -1);
    assertBest(puzzle, priced.cheapestPaths(), steps, 1);
    assertBest(puzzle, priced.costliestPaths(), steps, -1);
    assertBest(puzzle, priced.longestPaths(), path -> path.steps().size(), -1);
  }

  private static void assertBest(
      Puzzle puzzle, PathTable whole, ToLongFunction<Listed> cost, int sign) {
    int layer = puzzle.layers / 2;
    PathTable table = whole.layer(layer);
    Comparator<Listed> order = Comparator.comparingLong(path -> sign * cost.applyAsLong(path));
    List<Listed> winners = new ArrayList<>();
    Outcome<GridPath> overall = table.best();
    for (Cell cell : puzzle.cells()) {
      Optional<Listed> best = puzzle.paths(cell, layer).stream().min(order);
      best.ifPresent(winners::add);
      Outcome<GridPath> found = table.from(cell);
      assertThat(found.map(GridPath::cells)).isEqualTo(outcomeOf(best).map(Listed::cells));
      assertThat(found.map(GridPath::cost)).isEqualTo(outcomeOf(best).map(cost::applyAsLong));
      assertThat(table.costFrom(cell).stream().boxed().findAny())
          .isEqualTo(best.map(cost::applyAsLong));
    }
    assertThat(overall.map(GridPath::cells))
        .isEqualTo(outcomeOf(winners.stream().min(order)).map(Listed::cells));
  }

  private static Outcome<Listed> outcomeOf(Optional<Listed> path) {
    return path.isPresent() ? Outcome.solved(path.get()) : Outcome.impossible();
  }

  @Property(tries = 300)
  void recurrences_ofEachType_canCountPaths(@ForAll long seed) {
    Puzzle puzzle = new Puzzle(seed);
    int steps = puzzle.stepCount();
    int layer = puzzle.layers - 1;
    DpTable.OfLong longs = puzzle.dp.longs(at -> at.isEnd()
        ? 1
        : IntStream.range(0, steps).mapToLong(step -> at.afterOr(step, 0)).sum());
    DpTable.OfDouble halves = puzzle.dp.doubles(at -> at.isEnd()
        ? 0.5
        : IntStream.range(0, steps).mapToDouble(step -> at.afterOr(step, 0)).sum());
    DpTable<String> tallies = puzzle.dp.objects(at -> at.isEnd()
        ? "|"
        : String.join(
            "", IntStream.range(0, steps).mapToObj(step -> at.afterOr(step, "")).toList()));
    for (Cell cell : puzzle.cells()) {
      int paths = puzzle.paths(cell, layer).size();
      assertThat(longs.layer(layer).get(cell)).isEqualTo(paths);
      assertThat(halves.layer(layer).get(cell)).isEqualTo(paths / 2.0);
      assertThat(halves.layer(layer).getDouble(cell.row(), cell.column())).isEqualTo(paths / 2.0);
      assertThat(tallies.layer(layer).get(cell)).hasLength(paths);
    }
  }

  @Property(tries = 500)
  void table_afterBeingStopped_isStillRight(
      @ForAll long seed, @ForAll @IntRange(max = 70) int nodes) {
    Puzzle puzzle = new Puzzle(seed);
    DpTable.OfLong table = puzzle.dp.saturatedPathCounts();
    Count known = table.fill(Budget.unlimited().withMaxNodes(nodes));
    assertThat(known.work().nodes()).isAtMost(nodes);
    assertThat(known.value() == puzzle.cells().size() || !known.isExact()).isTrue();
    assertThat(table.fill()).isEqualTo(Count.exactly(puzzle.cells().size()));
    for (Cell cell : puzzle.cells()) {
      assertThat(table.get(cell, Budget.unlimited().withMaxNodes(0)))
          .isEqualTo(Outcome.solved((long) puzzle.paths(cell, 0).size()));
    }
  }
}
