package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badText;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import dev.solvekit.testing.OutsideData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class FifteenSolverTest {
  /** The rules on a list. Returns null at the edge. */
  private static List<Integer> moved(List<Integer> tiles, Direction direction) {
    int side = tiles.size() == 9 ? 3 : 4;
    Cell to = Cell.of(tiles.indexOf(0) / side, tiles.indexOf(0) % side).plus(direction);
    if (Math.min(to.row(), to.column()) < 0 || Math.max(to.row(), to.column()) >= side) {
      return null;
    }
    List<Integer> after = new ArrayList<>(tiles);
    Collections.swap(after, tiles.indexOf(0), to.row() * side + to.column());
    return after;
  }

  private static int solve(FifteenSolver solver, List<Integer> start, List<Integer> goal) {
    Route<FifteenPuzzle, Direction> route =
        solver.solve(FifteenPuzzle.of(Ints.toArray(start))).orElseThrow();
    List<Integer> tiles = start;
    for (Direction move : route.moves()) {
      tiles = moved(tiles, move);
    }
    assertThat(tiles).isEqualTo(goal);
    assertThat(route.end().tiles().toArray()).isEqualTo(Ints.toArray(goal));
    return route.length();
  }

  private static Map<List<Integer>, Integer> depthsFrom(List<Integer> goal, int states) {
    int[] left = {states};
    return Plain.depths(
        List.of(goal),
        from -> left[0]-- <= 0
            ? List.of()
            : Stream.of(Direction.values())
                .map(way -> moved(from, way))
                .filter(Objects::nonNull)
                .toList());
  }

  private static void checkGoal(int cells, long seed) {
    List<Integer> goal = new ArrayList<>(IntStream.range(0, cells).boxed().toList());
    Collections.shuffle(goal, new Random(seed));
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.of(Ints.toArray(goal)));
    Map<List<Integer>, Integer> depths = depthsFrom(goal, 5000);
    for (List<List<Integer>> some : Iterables.partition(depths.keySet(), 100)) {
      List<Integer> start = new ArrayList<>(some.get(0));
      assertThat(solve(solver, start, goal)).isEqualTo(depths.get(start));
      Collections.swap(start, start.indexOf(1), start.indexOf(2));
      assertThat(solver.solve(FifteenPuzzle.of(Ints.toArray(start))))
          .isEqualTo(Outcome.impossible());
    }
  }

  @Property(tries = 12)
  void solve_anyGoalOfEightTiles_agreesWithPlainSearch(@ForAll long seed) {
    checkGoal(9, seed);
  }

  @Test
  void solve_anyGoalOfFifteenTiles_agreesWithPlainSearch() {
    OutsideData.assumeExhaustive();
    LongStream.range(0, 6).forEach(seed -> checkGoal(16, seed));
  }

  @Test
  void solve_korfsPositions() {
    List<List<String>> records = PlainBoard.records("korf100.txt", 5);
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankFirst(4));
    for (List<String> known : records) {
      List<Integer> numbers = Lists.transform(known, Integer::valueOf);
      assertThat(solve(
              solver, numbers.subList(2, 18), IntStream.range(0, 16).boxed().toList()))
          .isEqualTo(numbers.get(1));
    }
  }

  @Test
  void solve_hardestOfEightTiles() {
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankLast(3));
    FifteenPuzzle hardest = FifteenPuzzle.parse("8 6 7 2 5 4 3 0 1");
    assertThat(solver.solve(hardest).orElseThrow().length()).isEqualTo(31);
    assertThat(solver.solve(hardest).work().nodes()).isLessThan(500);
    assertThat(hardest.canReach(FifteenPuzzle.blankFirst(4))).isFalse();
    badArgument(
        () -> solver.solve(FifteenPuzzle.blankFirst(4)),
        "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 is not of the size of the goal 1 2 3 4 5 6 7 8 0");
  }

  @Test
  void parse_isStrictAndRoundTrips() {
    new EqualsTester()
        .addEqualityGroup(
            FifteenPuzzle.blankLast(3),
            FifteenPuzzle.parse("1,2, 3 / 4 5 6\r\n7\t8 00\n"),
            FifteenPuzzle.parse(FifteenPuzzle.blankLast(3).format()))
        .addEqualityGroup(FifteenPuzzle.blankFirst(3))
        .testEquals();
    badText(() -> FifteenPuzzle.parse("1 2 3"), 1, 6, "expected 9 or 16 tiles, found 3");
    badText(() -> FifteenPuzzle.parse("1 -2"), 1, 3, "expected the number of a tile, found '-'");
    badText(
        () -> FifteenPuzzle.parse("0 ".repeat(17)),
        1,
        33,
        "expected the end of the text, found '0'");
    badText(
        () -> FifteenPuzzle.parse("1 2 3 4 5 6 7 8 9"),
        1,
        17,
        "expected each tile from 0 to 8 once, found 9");
    badText(
        () -> FifteenPuzzle.parse("1 1 3 4 5 6 7 8 0"),
        1,
        3,
        "expected each tile from 0 to 8 once, found a second 1");
    badArgument(
        () -> FifteenPuzzle.of(0), "the tiles must be 0 to 8, or 0 to 15, once each, not [0]");
    badArgument(() -> FifteenPuzzle.blankLast(5), "the side must be 3 or 4, not 5");
  }
}
