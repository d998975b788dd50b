package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a rule sees of the board, and what becomes of the moves that it writes. */
final class DraftTest {
  private static final CharGrid MAP = CharGrid.parse(".#.\n.ab");
  private static final Body A = Body.at(MAP.cellOf('a'));
  private static final Body B = Body.at(MAP.cellOf('b'));
  private static final GridPuzzle PUZZLE =
      GridPuzzle.on(Board.of(MAP.where("#"))).with(A, B);

  @Test
  void isFreeAndCanStep_onAndAroundTheBoard() {
    List<BitGrid> seen = new ArrayList<>();
    Motion look = Motion.named(List.of("look"), (at, body, name) -> {
      seen.add(BitGrid.generate(4, 5, (row, column) -> at.isFree(row - 1, column - 1)));
      seen.add(BitGrid.generate(
          4, 5, (row, column) -> at.canStep(row - 1, column - 1, Direction.RIGHT)));
    });

    assertThat(PUZZLE.movedBy(look, List.of(A)).movesFrom(PUZZLE.start())).isEmpty();
    assertThat(seen.get(0).cells()).containsExactly(Cell.of(1, 1), Cell.of(1, 3), Cell.of(2, 1));
    assertThat(seen.get(1).cells()).containsExactly(Cell.of(2, 1), Cell.of(2, 2));
  }

  @Test
  void moveBy_offTheBoard_cancelsTheWholeMove() {
    List<Offset> names = List.of(Offset.of(-1, 1), Offset.of(1, 0));
    GridPuzzle both = PUZZLE.movedBy(
        Motion.named(names, (at, body, offset) -> {
          at.moveTo(B, 0, 0);
          at.moveBy(body, offset);
        }),
        List.of(A));

    assertThat(both.movesFrom(both.start()).values().stream()
            .map(next -> List.of(next.cellOf(A).orElseThrow(), next.cellOf(B).orElseThrow()))
            .toList())
        .containsExactly(List.of(Cell.of(0, 2), Cell.of(0, 0)));
  }

  @Test
  void sunkBody_isKnownAsSuch_andCannotBeMoved() {
    GridPuzzle holed = GridPuzzle.on(Board.of(2, 3).withHoles(List.of(Cell.of(0, 1))))
        .with(A, B)
        .movedBy(Motion.step(), List.of(A));
    List<Boolean> sunk = new ArrayList<>();
    GridPuzzle watched = holed.afterEachMove(at -> sunk.add(at.isSunk(A)));
    GridPuzzle lifted = holed.afterEachMove(at -> at.moveTo(A, 0, 0));

    assertThat(watched.movesFrom(watched.start())).hasSize(2);
    assertThat(sunk).containsExactly(true, false);
    badArgument(() -> lifted.movesFrom(lifted.start()), A + " is sunk");
  }
}
