package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.core.Direction.DOWN;
import static dev.solvekit.core.Direction.LEFT;
import static dev.solvekit.core.Direction.RIGHT;
import static dev.solvekit.core.Direction.UP;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.Route;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class GridPuzzleTest {
  private static final Body FIRST = Body.at(Cell.of(0, 0));
  private static final Body SECOND = Body.at(Cell.of(0, 1));
  private static final Body BAR = Body.covering(List.of(Cell.of(1, 1), Cell.of(1, 0)));
  private static final GridPuzzle PAIR = GridPuzzle.on(Board.of(3, 4)).with(FIRST, SECOND);

  private static int fewest(GridPuzzle puzzle, Condition goal) {
    return puzzle.goal(goal).shortest().orElseThrow().length();
  }

  private static List<Body> row(int row, int count) {
    return IntStream.range(0, count)
        .mapToObj(column -> Body.at(Cell.of(row, column)))
        .toList();
  }

  @Test
  void conditions_combine() {
    GridPuzzle puzzle = PAIR.movedBy(Motion.step());
    Condition far = Condition.at(FIRST, Cell.of(2, 3));
    Condition near = Condition.at(SECOND, Cell.of(2, 1));
    List<Cell> bottom = List.of(Cell.of(2, 2), Cell.of(2, 1), Cell.of(2, 0));
    assertThat(fewest(puzzle, far.and(near))).isEqualTo(7);
    assertThat(fewest(puzzle, far.or(near))).isEqualTo(2);
    assertThat(fewest(puzzle, Condition.at(FIRST, Cell.of(0, 0)).negate())).isEqualTo(1);
    assertThat(fewest(puzzle, Condition.allAt(List.of(FIRST, SECOND), bottom))).isEqualTo(4);
    assertThat(fewest(puzzle, Condition.of(now -> !now.isFree(Cell.of(0, 3))))).isEqualTo(2);
    assertThat(puzzle.goal(far.and(near)).any().work().nodes()).isEqualTo(7);
    assertThat(puzzle.goal(far.or(near)).any().work().nodes()).isEqualTo(2);
    assertThat(puzzle.goal(near).forbid(far).forbid(near).shortest())
        .isEqualTo(Outcome.impossible());
    assertThat(puzzle.goal(Condition.at(SECOND, Cell.of(2, 3))).countShortest().orElseThrow())
        .isEqualTo(BigInteger.valueOf(6));
  }

  @Test
  void forbid_twice_keepsBoth() {
    GridPuzzle puzzle = PAIR.movedBy(Motion.step(), List.of(FIRST));
    Condition below = Condition.at(FIRST, Cell.of(1, 0));
    Condition corner = Condition.at(FIRST, Cell.of(2, 3));

    assertThat(puzzle.forbid(corner).countReachable().value()).isEqualTo(10);
    assertThat(puzzle.forbid(below).forbid(corner).countReachable().value()).isEqualTo(1);
  }

  @Test
  void any_guidedByTheUser_goesStraightToTheGoal() {
    GridPuzzle puzzle = GridPuzzle.on(Board.of(9, 9))
        .with(FIRST)
        .movedBy(Motion.step())
        .goal(Condition.of(now -> !now.isFree(Cell.of(8, 8))));
    GridPuzzle guided = puzzle.guidedBy(now -> {
      Cell cell = now.cellOf(FIRST).orElseThrow();
      return 16L - cell.row() - cell.column();
    });

    assertThat(guided.any().work().nodes()).isEqualTo(16);
    assertThat(puzzle.any().work().nodes()).isGreaterThan(16);
  }

  @Test
  void equalBody_standsForTheOneInThePuzzle() {
    Arrangement start = PAIR.play(List.of()).route().end();
    assertThat(start.cellOf(Body.at(Cell.of(0, 0)))).hasValue(Cell.of(0, 0));
    assertThat(start.cellOf(Body.at(Cell.of(0, 1)))).hasValue(Cell.of(0, 1));
  }

  @Test
  void board_tellsHolesFromFloorAndWalls() {
    Board board = Board.of(BitGrid.parse("#..")).withHoles(List.of(Cell.of(0, 2)));
    assertThat(IntStream.range(0, 3)
            .mapToObj(column -> board.isHole(Cell.of(0, column)))
            .toList())
        .containsExactly(false, false, true)
        .inOrder();
  }

  @Test
  void rule_thatSteps_reachesWhatStepsReach() {
    Motion byHand = Motion.of((body, now, next) -> Stream.of(Direction.values())
        .filter(side -> now.isFree(now.cellOf(body).orElseThrow().plus(side)))
        .forEach(side -> next.accept(now.moved(body, side.offset()))));
    GridPuzzle mixed = PAIR.movedBy(byHand, List.of(FIRST)).movedBy(Motion.step(), List.of(SECOND));

    assertThat(mixed.countReachable().value()).isEqualTo(12 * 11);
    assertThat(mixed.goal(Condition.at(FIRST, Cell.of(2, 3))).countShortest())
        .isEqualTo(
            PAIR.movedBy(Motion.step()).goal(Condition.at(FIRST, Cell.of(2, 3))).countShortest());
  }

  @Test
  void motions_addUp() {
    GridPuzzle puzzle =
        PAIR.movedBy(Motion.slideUntilBlocked()).movedBy(Motion.leap(Leap.KNIGHT), List.of(FIRST));
    assertThat(puzzle
            .goal(Condition.at(FIRST, Cell.of(1, 0)))
            .shortest()
            .orElseThrow()
            .moves())
        .containsExactly(Move.by(FIRST, Offset.of(1, 2)), Move.towards(FIRST, LEFT))
        .inOrder();
  }

  /** Twelve bodies of nine bits each need two words, and are far too many for the shortest. */
  @Test
  void first_manyBodies_findsWhatShortestCannot() {
    List<Body> bodies = row(0, 12);
    GridPuzzle puzzle = GridPuzzle.on(Board.of(20, 20))
        .withInterchangeable(bodies)
        .movedBy(Motion.step())
        .goal(Condition.allAt(bodies, Lists.transform(row(19, 12), Body::anchor)));
    Route<Arrangement, Move> any = puzzle.any().orElseThrow();
    assertThat(any.length()).isEqualTo(12 * 19);
    assertThat(puzzle.play(any.moves()).isSolved()).isTrue();
    assertThat(puzzle.shortest(Budget.unlimited().withMaxNodes(20)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withLowerBound(3));
  }

  @Test
  void tilt_severalWords_keepsTheOrderOfARow() {
    List<Body> bodies = row(0, 12);
    for (int side : new int[] {20, 200}) {
      Arrangement end = GridPuzzle.on(Board.of(side, side))
          .withInterchangeable(bodies)
          .movedBy(Motion.tilt())
          .goal(Condition.anyAt(bodies, List.of(Cell.of(side - 1, side - 1))))
          .shortest()
          .orElseThrow()
          .end();
      for (int i = 0; i < 12; i++) {
        assertThat(end.cellOf(bodies.get(i))).hasValue(Cell.of(side - 1, side - 12 + i));
      }
    }
  }

  @Test
  void tilt_interlockedBodies_goTogether() {
    CharGrid level = CharGrid.parse("ABAB..");
    Body one = Body.covering(level.cellsOf('A'));
    Body other = Body.covering(level.cellsOf('B'));
    Playback played = GridPuzzle.on(Board.of(1, 6))
        .with(one, other)
        .movedBy(Motion.tilt())
        .play(List.of(Move.tilt(RIGHT)));
    assertThat(played.route().end().toString()).isEqualTo("[(0, 2), (0, 3)]");
  }

  @Test
  void rule_pushesAnotherBodyIntoAHole() {
    Motion push = Motion.of((body, now, next) -> {
      Cell ahead = now.cellOf(body).orElseThrow().plus(RIGHT);
      next.accept(now);
      now.bodyAt(ahead)
          .ifPresent(
              box -> next.accept(now.moved(body, RIGHT.offset()).moved(box, RIGHT.offset())));
    });
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 4).withHoles(List.of(Cell.of(0, 3))))
        .with(FIRST, SECOND)
        .movedBy(push, List.of(FIRST))
        .goal(Condition.sunk(SECOND));
    Route<Arrangement, Move> route = puzzle.shortest().orElseThrow();
    Move right = Move.by(FIRST, RIGHT.offset());
    assertThat(route.moves())
        .containsExactly(
            right.alongWith(Map.of(SECOND, RIGHT.offset()), Set.of()),
            right.alongWith(Map.of(), Set.of(SECOND)))
        .inOrder();
    assertThat(route.moves().get(0).alsoMoved()).containsExactly(SECOND, RIGHT.offset());
    assertThat(route.moves().get(1).alsoSunk()).containsExactly(SECOND);
    assertThat(route.moves().toString())
        .isEqualTo("[the body from (0, 0) by (0, 1), with the body from (0, 1) by (0, 1),"
            + " the body from (0, 0) by (0, 1), sinking the body from (0, 1)]");
    assertThat(puzzle.play(List.of(right, right)).route()).isEqualTo(route);
    assertThat(route.end().toString()).isEqualTo("[(0, 2), sunk]");
    assertThat(route.end().isFree(Cell.of(0, 3))).isTrue();
    assertThat(route.end().isFree(Cell.of(0, 4))).isFalse();
    assertThat(route).isEqualTo(puzzle.any().orElseThrow());
    assertThat(puzzle.play(List.of(Move.by(FIRST, Offset.of(0, 0)))).firstIllegal())
        .hasValue(0);
    badArgument(() -> route.end().moved(SECOND, LEFT.offset()), "the body from (0, 1) is sunk");
    badArgument(
        () -> route.end().moved(FIRST, UP.offset()),
        "the body from (0, 0) does not fit at (-1, 2)");
  }

  @Test
  void play_movesOfOneBodyByOneOffset_areToldApartByTheOtherBodies() {
    Motion pull = Motion.of((body, now, next) -> {
      if (now.isFree(now.cellOf(body).orElseThrow().plus(RIGHT))) {
        next.accept(now.moved(body, RIGHT.offset()).moved(FIRST, RIGHT.offset()));
      }
    });
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 3))
        .with(FIRST, SECOND)
        .movedBy(pull, List.of(SECOND))
        .movedBy(Motion.step(), List.of(SECOND))
        .goal(Condition.at(FIRST, Cell.of(0, 1)));
    Move walk = Move.by(SECOND, RIGHT.offset());
    Route<Arrangement, Move> route = puzzle.shortest().orElseThrow();

    assertThat(puzzle.play(route.moves()).isSolved()).isTrue();
    assertThat(puzzle.play(List.of(walk)).route().end().toString()).isEqualTo("[(0, 0), (0, 2)]");
    assertThat(puzzle.play(List.of(walk.alongWith(Map.of(), Set.of(FIRST)))).firstIllegal())
        .hasValue(0);
  }

  @Test
  void shortest_noMotion_isRefused() {
    GridPuzzle still = PAIR.goal(Condition.at(FIRST, Cell.of(2, 0)));
    assertThat(assertThrows(IllegalStateException.class, still::shortest))
        .hasMessageThat()
        .isEqualTo("a puzzle needs a motion: call movedBy()");
  }

  @Test
  void play_namesTheFirstIllegalMove() {
    GridPuzzle puzzle = PAIR.movedBy(Motion.slideUntilBlocked())
        .goal(Condition.at(FIRST, Cell.of(2, 0)))
        .forbid(Condition.at(SECOND, Cell.of(2, 3)));
    Move right = Move.towards(SECOND, RIGHT);
    Playback stuck = puzzle.play(List.of(right, right, Move.tilt(UP)));
    assertThat(stuck.firstIllegal()).hasValue(1);
    assertThat(stuck.route().moves()).containsExactly(right);
    assertThat(stuck.isSolved()).isFalse();
    assertThat(stuck.problem()).hasValue("move 2 (the body from (0, 1) RIGHT) cannot be made");
    assertThat(puzzle.play(List.of(right, Move.towards(SECOND, DOWN))).toString())
        .isEqualTo("move 2 (the body from (0, 1) DOWN) has a forbidden outcome");
    assertThat(puzzle.play(List.of(right)).toString()).isEqualTo("not solved");
    Playback good = puzzle.play(List.of(Move.towards(FIRST, DOWN)));
    assertThat(good.toString()).isEqualTo("solved");
    assertThat(good.firstIllegal()).isEmpty();
  }

  @Test
  void contradictions_areNamed() {
    GridPuzzle open = GridPuzzle.on(Board.of(3, 4));
    GridPuzzle alike = open.withInterchangeable(List.of(FIRST, SECOND));
    Board fenced = Board.of(3, 4).withFences(LEFT, List.of(Cell.of(1, 1)));
    Motion collide = Motion.of((body, now, next) -> next.accept(now.moved(FIRST, RIGHT.offset())));
    badState(PAIR::shortest, "a puzzle needs a goal: call goal()");
    badArgument(PAIR.with(FIRST)::countReachable, "two bodies start on (0, 0)");
    badArgument(
        open.with(BAR, Body.at(Cell.of(1, 1)))::countReachable, "two bodies start on (1, 1)");
    Arrangement foreign = PAIR.play(List.of()).route().end();
    badArgument(
        PAIR.movedBy(Motion.of((body, now, next) -> next.accept(foreign)))::countReachable,
        "a rule must start from the arrangement that it is given");
    badArgument(PAIR.movedBy(collide)::countReachable, "a rule put two bodies on (0, 1)");
    badArgument(
        PAIR.goal(Condition.sunk(BAR))::shortest, "the body from (1, 0) is not in this puzzle");
    badArgument(
        open.with(Body.at(Cell.of(3, 0)))::countReachable,
        "cell (3, 0) is outside the board of 3 x 4");
    badArgument(
        GridPuzzle.on(fenced).with(BAR)::countReachable,
        "the body from (1, 0) is on a wall or across a fence");
    badArgument(
        GridPuzzle.on(fenced.withHoles(FIRST.cells())).with(FIRST)::countReachable,
        "the body from (0, 0) starts in a hole");
    badArgument(
        open.with(BAR).movedBy(Motion.leap(Leap.KNIGHT))::countReachable,
        "the body from (1, 0) has more than one cell, so it cannot leap");
    badArgument(
        () -> open.withInterchangeable(List.of(FIRST, BAR)),
        "the body from (1, 0) cannot be interchangeable with the body from (0, 0), which has another shape");
    badArgument(
        alike.movedBy(Motion.step(), List.of(FIRST))::countReachable,
        "the body from (0, 1) is interchangeable with the body from (0, 0), but moves otherwise");
    badArgument(
        alike.goal(Condition.sunk(FIRST))::shortest,
        "the body from (0, 1) is interchangeable with the body from (0, 0), so a condition must name both or neither");
    badArgument(
        () -> open.withInterchangeable(row(0, 4097)), "4097 bodies are past the limit of 4096");
    badArgument(
        () -> GridPuzzle.on(Board.of(1024, 1024)).withInterchangeable(row(0, 2048)),
        "2048 bodies are too many for a board of 1048576 cells");
    badArgument(() -> collide.only(UP), "leaps and rules have no directions to choose from");
    badArgument(() -> Body.covering(List.of()), "a body needs a cell");
    badArgument(() -> Leap.to(Offset.of(0, 0)), "a leap must not land where it starts");
    badArgument(
        () -> Leap.to(UP.offset(), Offset.of(0, 0)), "a leap must not pass where it starts");
    badArgument(
        () -> Leap.to(Offset.of(0, Integer.MIN_VALUE)),
        "the offset (0, -2147483648) is past the limit of 536870912 rows or columns");
    badArgument(
        () -> Board.of(BitGrid.parse("#")).withHoles(FIRST.cells()),
        "the hole at (0, 0) is in a wall");
  }

  @Test
  void values_haveEqualsAndText() {
    Board fenced = Board.of(2, 2).withFences(DOWN, List.of(Cell.of(0, 0), Cell.of(1, 0)));
    new EqualsTester()
        .addEqualityGroup(fenced, Board.of(2, 2).withFences(UP, List.of(Cell.of(1, 0))))
        .addEqualityGroup(Board.of(2, 2), Board.of(BitGrid.parse("..\n..")))
        .addEqualityGroup(FIRST, Body.covering(List.of(Cell.of(0, 0), Cell.of(0, 0))))
        .addEqualityGroup(Move.tilt(UP), Move.tilt(UP))
        .addEqualityGroup(Move.towards(FIRST, UP))
        .addEqualityGroup(Move.towards(FIRST, DOWN))
        .addEqualityGroup(Move.by(FIRST, UP.offset()))
        .addEqualityGroup(Move.by(FIRST, DOWN.offset()))
        .addEqualityGroup(Move.by(FIRST, DOWN.offset()).alongWith(Map.of(), Set.of(SECOND)))
        .addEqualityGroup(
            Move.by(FIRST, DOWN.offset()).alongWith(Map.of(SECOND, UP.offset()), Set.of()))
        .addEqualityGroup(Leap.KNIGHT.get(0), Leap.to(Offset.of(-2, 1)))
        .addEqualityGroup(Leap.XIANGQI_HORSE.get(0))
        .addEqualityGroup(
            PAIR.play(List.of()).route().end(), PAIR.play(List.of()).route().end())
        .addEqualityGroup(PAIR.play(List.of()).route().end().moved(FIRST, DOWN.offset()))
        .testEquals();
    assertThat(Stream.of(Direction.values())
            .filter(side -> fenced.hasFence(Cell.of(1, 0), side))
            .toList())
        .containsExactly(UP);
    assertThat(Leap.to(UP.offset()).inAllDirections()).hasSize(4);
    assertThat(Move.by(FIRST, Offset.of(1, 2)).direction()).isEmpty();
    assertThat(
            List.of(fenced, Move.tilt(UP), Move.by(FIRST, UP.offset()), Leap.XIANGQI_HORSE.get(0))
                .toString())
        .isEqualTo(
            "[Board[2 x 2], tilt UP, the body from (0, 0) by (-1, 0), (-2, 1) past [(-1, 0)]]");
  }
}
