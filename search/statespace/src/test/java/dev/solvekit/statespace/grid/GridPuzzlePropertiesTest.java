package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.capped;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class GridPuzzlePropertiesTest {
  @Property(tries = 300)
  void play_randomMoves_followsThePlainRules(@ForAll long seed) {
    PlainPuzzle plain = new PlainPuzzle(seed);
    Random random = new Random(seed);
    List<List<List<Cell>>> states = new ArrayList<>(List.of(plain.start()));
    List<Move> moves = new ArrayList<>();
    for (int left = 12; left > 0 && !plain.moves(Iterables.getLast(states)).isEmpty(); left--) {
      Map<Move, List<List<Cell>>> choices = plain.moves(Iterables.getLast(states));
      moves.add(Iterables.get(choices.keySet(), random.nextInt(choices.size())));
      states.add(choices.get(Iterables.getLast(moves)));
    }
    Route<Arrangement, Move> route = plain.puzzle().play(moves).route();
    assertThat(route.moves()).isEqualTo(moves);
    assertThat(Lists.transform(route.states(), now -> cells(plain, now))).isEqualTo(states);
  }

  /** A number on the board keeps a puzzle off the fast path, and changes no move. */
  @Property(tries = 100)
  void tilts_ofACrowdOfMarbles_agreeWithTheGeneralPath(@ForAll long seed) {
    Random random = new Random(seed);
    CharGrid level = CharGrid.generate(
        random.nextInt(1, 12),
        random.nextInt(1, 12),
        (row, column) -> row + column == 0 ? 'M' : "MMMM.......##O".charAt(random.nextInt(14)));
    GridPuzzle fast = GridPuzzle.on(Board.of(level.where("#"))
            .withHoles(level.cellsOf('O'))
            .withFences(Direction.DOWN, List.of(level.cellAt(random.nextInt(level.cellCount())))))
        .with(level.cellsOf('M').stream().map(Body::at).toArray(Body[]::new))
        .movedBy(Motion.tilt());
    List<Direction> ways = List.of(Direction.values());
    List<Move> tilts =
        random.ints(8, 0, 4).mapToObj(way -> Move.tilt(ways.get(way))).toList();
    List<Body> marbles = level.cellsOf('M').stream().map(Body::at).toList();
    Function<GridPuzzle, List<?>> ends = puzzle -> puzzle.play(tilts).route().states().stream()
        .map(now -> marbles.stream().map(now::cellOf).toList())
        .toList();
    assertThat(ends.apply(fast)).isEqualTo(ends.apply(fast.carrying(Axis.below(2), 0)));
  }

  @Property(tries = 150)
  void searches_agreeWithThePlainRules(@ForAll long seed) {
    PlainPuzzle plain = new PlainPuzzle(seed);
    Assume.that(plain.alike > 0 && plain.bodies.size() > plain.alike && plain.bodies.size() < 4);
    int apart = plain.bodies.size() - plain.alike;
    Cell target = plain.anyCell();
    Predicate<List<List<Cell>>> goal = now ->
        now.subList(apart, now.size()).stream().anyMatch(cells -> cells.indexOf(target) == 0);
    Map<List<List<Cell>>, Integer> depths = Plain.depths(
        List.of(plain.start()),
        now -> plain.moves(now).values().stream()
            .filter(next -> !next.get(0).isEmpty())
            .toList());
    GridPuzzle puzzle = plain
        .puzzle()
        .goal(Condition.anyAt(plain.bodies.subList(apart, plain.bodies.size()), List.of(target)))
        .forbid(Condition.sunk(plain.bodies.get(0)));

    long merged = depths.keySet().stream()
        .map(now -> List.of(now.subList(0, apart), new HashSet<>(now.subList(apart, now.size()))))
        .distinct()
        .count();
    assertThat(puzzle.threads(Threads.of(2)).countReachable()).isEqualTo(Count.exactly(merged));
    OptionalInt fewest = Plain.fewest(depths, goal);
    if (fewest.isEmpty()) {
      assertThat(puzzle.shortest()).isEqualTo(Outcome.impossible());
      assertThat(puzzle.any()).isEqualTo(Outcome.impossible());
      return;
    }
    GridPuzzle guided = puzzle.guidedBy(now -> goal.test(cells(plain, now)) ? 0 : 1);
    assertThat(replay(plain, puzzle.shortest(), goal)).isEqualTo(fewest.getAsInt());
    assertThat(replay(plain, guided.shortest(), goal)).isEqualTo(fewest.getAsInt());
    assertThat(replay(plain, puzzle.any(), goal)).isAtLeast(fewest.getAsInt());
    if (fewest.getAsInt() > 0) {
      assertThat(guided.maxMoves(fewest.getAsInt() - 1).shortest())
          .isEqualTo(capped(fewest.getAsInt()));
    }
  }

  private static int replay(
      PlainPuzzle plain,
      Outcome<Route<Arrangement, Move>> outcome,
      Predicate<List<List<Cell>>> goal) {
    Route<Arrangement, Move> route = outcome.orElseThrow();
    List<List<Cell>> now = plain.start();
    for (int i = 0; i < route.length(); i++) {
      now = plain.moves(now).get(route.moves().get(i));
      assertThat(cells(plain, route.states().get(i + 1))).isEqualTo(now);
      assertThat(now.get(0)).isNotEmpty();
    }
    assertThat(goal.test(now)).isTrue();
    return route.length();
  }

  private static List<List<Cell>> cells(PlainPuzzle plain, Arrangement now) {
    return plain.bodies.stream().map(now::cellsOf).toList();
  }
}
