package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;

import com.google.common.collect.Iterables;
import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.PlainTumblers.Position;
import dev.solvekit.testing.Allocation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

final class BodyStateTest {
  private static final List<Direction> WAYS = List.of(Direction.values());
  private static final Axis FUEL = Axis.between(0, 3).named("fuel");
  private static final Body CAR = Body.at(Cell.of(0, 0)).carrying(FUEL, 3);
  private static final Body WALKER = Body.at(Cell.of(0, 0));
  private static final Motion WALK =
      Motion.named(WAYS, (at, body, way) -> at.moveBy(body, way.offset()));

  @Property(tries = 60)
  void searchesAndPlay_withShapesGatesAndSinking_agreeWithThePlainRules(@ForAll long seed) {
    PlainTumblers plain = new PlainTumblers(seed);
    GridPuzzle puzzle = plain.puzzle();
    Map<Position, Integer> depths = Plain.depths(List.of(plain.start()), plain::successors);
    assertThat(puzzle.threads(Threads.of(2)).countReachable())
        .isEqualTo(Count.exactly(depths.size()));
    OptionalInt fewest = Plain.fewest(depths, plain::isSolved);
    Statistics.collect(fewest.isPresent());
    Statistics.coverage(cover ->
        Stream.of(true, false).forEach(solved -> cover.check(solved).count(count -> count > 0)));
    Optional<Route<Arrangement, Move>> route = puzzle.shortest().solution();
    assertThat(route.map(Route::length)).isEqualTo(fewest.stream().boxed().findAny());
    route.ifPresent(found -> assertThat(puzzle.play(found.moves()).route()).isEqualTo(found));

    Random random = new Random(seed);
    Arrangement now = puzzle.start();
    for (int left = 20; left > 0 && !puzzle.movesFrom(now).isEmpty(); left--) {
      Map<Move, Arrangement> moves = puzzle.movesFrom(now);
      assertThat(moves.values().stream().map(plain::read).toList())
          .containsExactlyElementsIn(plain.successors(plain.read(now)));
      assertThat(puzzle.isSolved(now)).isEqualTo(plain.isSolved(plain.read(now)));
      Move move = Iterables.get(moves.keySet(), random.nextInt(moves.size()));
      now = puzzle.after(now, move).orElseThrow();
      assertThat(now).isEqualTo(moves.get(move));
    }
  }

  @Test
  void effect_burnsFuel() {
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 9))
        .with(CAR)
        .movedBy(Motion.step())
        .afterEachMove(at -> {
          if (at.get(CAR) == 0) {
            at.cancel();
          } else {
            at.set(CAR, at.get(CAR) - 1);
          }
        });
    assertThat(puzzle
            .goal(Condition.at(CAR, Cell.of(0, 3)))
            .shortest()
            .orElseThrow()
            .end()
            .toString())
        .isEqualTo("[(0, 3):0]");
    assertThat(puzzle.goal(Condition.at(CAR, Cell.of(0, 4))).shortest())
        .isEqualTo(Outcome.impossible());
    assertThat(puzzle.goal(Condition.carries(CAR, 1)).any().orElseThrow().end().numberOf(CAR))
        .hasValue(1);
  }

  @Test
  void gate_stopsABuiltInSlideUntilItIsOpened() {
    Axis open = Axis.below(2);
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 4))
        .carrying(open, 0, value -> Board.of(BitGrid.parse(value == 0 ? "..#." : "....")))
        .with(WALKER)
        .movedBy(Motion.tilt())
        .afterEachMove(at -> at.set(open, at.column(WALKER) == 1 ? 1 : at.get(open)))
        .goal(Condition.at(WALKER, Cell.of(0, 3)));
    Route<Arrangement, Move> route = puzzle.shortest().orElseThrow();
    assertThat(route.states().toString()).isEqualTo("[[(0, 0), 0], [(0, 1), 1], [(0, 3), 1]]");
    assertThat(route.states().get(0).isFree(Cell.of(0, 2))).isFalse();
    assertThat(route.end().board()).isEqualTo(Board.of(1, 4));
  }

  @Test
  void numbers_inSeveralWords_stayWithTheirBodies() {
    Axis large = Axis.between(-5, 1 << 30);
    List<Body> bodies = IntStream.range(0, 3)
        .mapToObj(column -> Body.at(Cell.of(0, column)).carrying(large, (1 << 30) - column))
        .toList();
    GridPuzzle puzzle = GridPuzzle.on(Board.of(2, 3))
        .carrying(large, -5)
        .withInterchangeable(bodies)
        .movedBy(WALK);
    assertThat(puzzle.countReachable()).isEqualTo(Count.exactly(6 * 5 * 4));
  }

  @Test
  void portal_isReplayedByTheNameOfItsMove() {
    Motion portals = Motion.named(WAYS, (at, body, way) -> {
      int column = at.column(body) + way.offset().columns();
      if (at.canStep(0, at.column(body), way)) {
        at.moveTo(body, 0, column == 1 ? 7 : column);
      }
    });
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 9))
        .with(WALKER)
        .movedBy(portals)
        .goal(Condition.at(WALKER, Cell.of(0, 8)));
    Move right = Move.named(WALKER, Direction.RIGHT);
    assertThat(puzzle.shortest().orElseThrow().moves()).containsExactly(right, right);
    assertThat(puzzle.play(List.of(right, right)).isSolved()).isTrue();
    assertThat(right.direction()).hasValue(Direction.RIGHT);
    assertThat(right.name()).hasValue(Direction.RIGHT);
    assertThat(puzzle.play(List.of(Move.named(WALKER, "jump"))).toString())
        .isEqualTo("move 1 (the body from (0, 0) jump) cannot be made");
  }

  @Test
  void namedMotion_allocatesNothingForAMove() {
    List<Integer> names = IntStream.range(0, 1000).boxed().toList();
    GridPuzzle puzzle = GridPuzzle.on(Board.of(30, 30))
        .with(WALKER)
        .movedBy(Motion.named(names, (at, body, name) -> at.moveTo(body, name / 30, name % 30)));
    assertThat(puzzle.countReachable()).isEqualTo(Count.exactly(900));
    assertThat(Allocation.of(puzzle::countReachable)).isLessThan(900 * 1000);
  }

  @Test
  void from_anotherArrangement_searchesFromThere() {
    GridPuzzle puzzle = GridPuzzle.on(Board.of(3, 4))
        .with(WALKER)
        .movedBy(Motion.step().only(Direction.RIGHT))
        .goal(Condition.at(WALKER, Cell.of(2, 3)));
    Arrangement below = puzzle.start().moved(WALKER, Offset.of(2, 1));
    assertThat(puzzle.shortest()).isEqualTo(Outcome.impossible());
    assertThat(puzzle.from(below).shortest().orElseThrow().length()).isEqualTo(2);
    assertThat(puzzle.movesFrom(below).values().toString()).isEqualTo("[[(2, 2)]]");
    assertThat(puzzle.after(below, Move.by(WALKER, Offset.of(0, -1)))).isEmpty();
    Body late = Body.at(Cell.of(1, 1)).carrying(FUEL, 2);
    assertThat(puzzle.from(below).with(late).start().toString()).isEqualTo("[(2, 1), (1, 1):2]");
  }

  @Test
  void badUse_isNamed() {
    GridPuzzle open = GridPuzzle.on(Board.of(2, 2));
    Axis gate = Axis.below(2).named("gate");
    badArgument(() -> WALKER.carrying(FUEL, 4), "4 is outside fuel 0..3");
    badState(() -> CAR.carrying(FUEL, 0), "the body from (0, 0) carries a number already");
    badArgument(
        () -> WALKER.carrying(gate, 0, value -> List.of(Offset.of(0, value))),
        "the shape for 1 lacks the anchor, (0, 0): [(0, 1)]");
    badArgument(
        () -> WALKER.carrying(Axis.below(5000), 0, value -> List.of()),
        "5000 shapes are past the limit of 4096");
    badArgument(() -> Condition.carries(WALKER, 0), "the body from (0, 0) carries no number");
    badArgument(
        () -> open.carrying(gate, 0).carrying(gate, 1), "the board carries gate 0..1 already");
    badArgument(
        () -> open.carrying(gate, 0, value -> Board.of(2, 2))
            .carrying(FUEL, 0, value -> Board.of(2, 2)),
        "only one number can change the board, and gate 0..1 does");
    badArgument(
        open.carrying(gate, 0, value -> Board.of(2, 3))::start,
        "the board for 0 is Board[2 x 3], not the size of Board[2 x 2]");
    badArgument(() -> open.start().get(gate), "the board does not carry gate 0..1");
    badArgument(
        () -> open.withInterchangeable(List.of(CAR, Body.at(Cell.of(1, 1)))),
        "the body from (1, 1) cannot be interchangeable with the body from (0, 0), which has another range of numbers");
    badArgument(
        () -> Motion.named(List.of(1, 1), (at, body, name) -> {}),
        "two moves of one body are named 1");
    badArgument(
        open.with(CAR).movedBy(WALK).movedBy(Motion.named(WAYS, (at, body, way) -> {}))::start,
        "two moves of one body are named UP");
    badArgument(
        open.with(CAR).movedBy(WALK).afterEachMove(at -> at.set(CAR, -1))::countReachable,
        "-1 is outside fuel 0..3");
    badArgument(
        open.with(CAR).movedBy(WALK).afterEachMove(at -> at.bodyAt(9, 9))::countReachable,
        "no body is on (9, 9)");
    badArgument(
        () -> open.with(CAR).movesFrom(open.with(WALKER).start()),
        "the arrangement is of a puzzle with another board or other bodies");
  }
}
