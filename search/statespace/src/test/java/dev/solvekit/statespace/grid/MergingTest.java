package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.Route;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Interchangeable bodies are merged only while nothing tells them apart, and moves count once. */
final class MergingTest {
  private static final Body X = Body.at(Cell.of(0, 0));
  private static final Body Y = Body.at(Cell.of(0, 1));
  private static final Body Z = Body.at(Cell.of(0, 2));
  private static final List<Body> THREE = List.of(X, Y, Z);
  private static final GridPuzzle ALIKE =
      GridPuzzle.on(Board.of(2, 3)).withInterchangeable(THREE).movedBy(Motion.step());
  private static final GridPuzzle APART =
      GridPuzzle.on(Board.of(2, 3)).with(X, Y, Z).movedBy(Motion.step());

  private static boolean isOn(Arrangement now, Body body, Body home) {
    return now.cellsOf(body).equals(home.cells());
  }

  @Test
  void goal_thatTellsBodiesApart_isSolvedAsIfTheyWereNotInterchangeable() {
    Arrangement rotated = ALIKE
        .start()
        .moved(X, Offset.of(0, 1))
        .moved(Y, Offset.of(0, 1))
        .moved(Z, Offset.of(0, -2));
    for (Predicate<Arrangement> test : List.<Predicate<Arrangement>>of(
        now -> isOn(now, X, Y) && isOn(now, Y, Z) && isOn(now, Z, X),
        now -> now.bodyAt(Cell.of(0, 0)).equals(Optional.of(Z)),
        now -> now.anchorsOf(List.of(Y, Z)).equals(List.of(Cell.of(0, 0), Cell.of(0, 1))),
        now -> now.toString().equals("[(0, 1), (0, 0), (0, 2)]"),
        rotated::equals)) {
      GridPuzzle alike = ALIKE.goal(Condition.of(test));
      GridPuzzle apart = APART.goal(Condition.of(test));
      assertThat(alike.shortest().orElseThrow()).isEqualTo(apart.shortest().orElseThrow());
      assertThat(alike.threads(Threads.of(2)).shortest()).isEqualTo(apart.shortest());
      assertThat(alike.countShortest()).isEqualTo(apart.countShortest());
      assertThat(alike.play(alike.any().orElseThrow().moves()).isSolved()).isTrue();
    }
  }

  @Test
  void estimate_thatTellsBodiesApart_neverSeesAStandIn() {
    // In one row no body can pass another, but the sorted key of Y and X would have them swapped.
    GridPuzzle row = GridPuzzle.on(Board.of(1, 4))
        .withInterchangeable(List.of(Y, X))
        .movedBy(Motion.step())
        .goal(Condition.anyAt(List.of(X, Y), List.of(Cell.of(0, 3))))
        .guidedBy(
            now -> now.cellsOf(X).get(0).compareTo(now.cellsOf(Y).get(0)) > 0 ? Long.MAX_VALUE : 0);
    assertThat(row.shortest().orElseThrow().length()).isEqualTo(2);
  }

  @Test
  void effect_thatNamesOneBody_unmergesIt() {
    Consumer<Draft> keepsToTheTop = at -> {
      if (at.row(Z) > 0) {
        at.cancel();
      }
    };
    Condition bottom = Condition.allAt(THREE, List.of(Cell.of(1, 0), Cell.of(1, 1), Cell.of(0, 0)));
    assertThat(ALIKE.afterEachMove(keepsToTheTop).goal(bottom).countShortest())
        .isEqualTo(APART.afterEachMove(keepsToTheTop).goal(bottom).countShortest());
  }

  @Test
  void condition_thatNamesNoBody_keepsThemMerged() {
    Condition never =
        Condition.of(now -> now.isFree(Cell.of(5, 5)) || now.anchorsOf(THREE).isEmpty());
    assertThat(ALIKE.goal(never).shortest().work().nodes()).isEqualTo(20);
    assertThat(APART.goal(never).shortest().work().nodes()).isEqualTo(120);
  }

  @Test
  void countReachable_withBodiesToldApart_stillCountsNoSwaps() {
    Cell corner = Cell.of(1, 2);
    assertThat(ALIKE.forbid(Condition.of(now -> now.bodyAt(corner).isPresent())).countReachable())
        .isEqualTo(Count.exactly(10));
    Condition onlyZLeavesTheTop =
        Condition.of(now -> now.cellsOf(X).get(0).row() + now.cellsOf(Y).get(0).row() > 0);
    assertThat(ALIKE.forbid(onlyZLeavesTheTop).countReachable()).isEqualTo(Count.exactly(10));
  }

  @Test
  void unmerging_sharesTheBudgetWithTheFirstTry() {
    Condition late = Condition.allAt(THREE, List.of(Cell.of(1, 0), Cell.of(1, 1), Cell.of(1, 2)))
        .and(Condition.of(now -> now.cellOf(X).isEmpty()));
    long nodes = ALIKE.goal(late).shortest().work().nodes();
    assertThat(nodes).isGreaterThan(120);
    assertThat(ALIKE.goal(late).shortest(Budget.unlimited().withMaxNodes(nodes - 1)))
        .isInstanceOf(Outcome.Stopped.class);
  }

  @Test
  void countShortest_moveThatTwoMotionsAllow_countsItOnce() {
    Offset right = Offset.of(0, 1);
    List<Motion> motions = List.of(
        Motion.step(),
        Motion.slide(),
        Motion.roam(),
        Motion.slideUntilBlocked(),
        Motion.leap(List.of(Leap.to(right), Leap.to(right))),
        Motion.leapOrCapture(List.of(Leap.to(right))),
        Motion.named(List.of("go"), (at, body, name) -> at.moveTo(body, 0, 1)),
        Motion.of((body, now, next) ->
            List.of(right, right).forEach(by -> next.accept(now.moved(body, by)))));
    for (Motion one : motions) {
      for (Motion other : motions) {
        GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 2))
            .with(X)
            .movedBy(one)
            .movedBy(other)
            .goal(Condition.at(X, Cell.of(0, 1)));
        assertThat(puzzle.countShortest()).isEqualTo(Outcome.solved(BigInteger.ONE));
        assertThat(puzzle.movesFrom(puzzle.start())).hasSize(1);
      }
    }
  }

  @Test
  void countShortest_differentMovesWithOneResult_countsEach() {
    Board holes = Board.of(1, 3).withHoles(List.of(Cell.of(0, 0), Cell.of(0, 2)));
    GridPuzzle puzzle = GridPuzzle.on(holes).with(Y).goal(Condition.sunk(Y));
    assertThat(puzzle
            .movedBy(Motion.step())
            .movedBy(Motion.slideUntilBlocked())
            .countShortest()
            .orElseThrow())
        .isEqualTo(BigInteger.TWO);
    Motion twoNames = Motion.named(List.of("drop", "fall"), (at, body, name) -> at.sink(body));
    assertThat(puzzle.movedBy(twoNames).movedBy(Motion.step()).countShortest().orElseThrow())
        .isEqualTo(BigInteger.valueOf(4));
  }

  @Test
  void play_moveThatTwoMotionsAllow_takesEitherName() {
    GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 2))
        .with(X)
        .movedBy(Motion.step())
        .movedBy(Motion.slideUntilBlocked())
        .goal(Condition.at(X, Cell.of(0, 1)));
    assertThat(puzzle.play(List.of(Move.by(X, Offset.of(0, 1)))).isSolved()).isTrue();
    assertThat(puzzle.play(List.of(Move.towards(X, Direction.RIGHT))).isSolved())
        .isTrue();
  }

  @Property(tries = 100)
  void any_cappedAtTheShortestLength_findsASolution(@ForAll long seed) {
    Random random = new Random(seed);
    BitGrid walls =
        BitGrid.generate(8, 8, (row, column) -> row + column > 0 && random.nextInt(4) == 0);
    GridPuzzle puzzle = GridPuzzle.on(Board.of(walls))
        .with(X)
        .movedBy(Motion.step())
        .goal(Condition.at(X, Cell.of(7, 5)));
    Optional<Integer> fewest = puzzle.shortest().solution().map(Route::length);
    Assume.that(fewest.isPresent());
    assertThat(puzzle.maxMoves(fewest.get()).any().solution().map(Route::length))
        .isEqualTo(fewest);
  }
}
