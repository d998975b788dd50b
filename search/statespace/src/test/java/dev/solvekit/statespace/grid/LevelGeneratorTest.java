package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.Plain;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class LevelGeneratorTest {
  private static final Body PUCK = Body.at(Cell.of(0, 0));
  private static final Body SHUT_IN = Body.at(Cell.of(0, 7));

  /** An ice rink of 6 x 6, and beside it a strip that the puck never enters. */
  private static LevelGenerator<BitGrid> rinks(UnaryOperator<GridPuzzle> more) {
    return LevelGenerator.of(
        BitGrid.generate(6, 8, (row, column) -> column == 6),
        walls -> more.apply(GridPuzzle.on(Board.of(walls))
            .with(PUCK, SHUT_IN)
            .movedBy(Motion.slideUntilBlocked())
            .goal(Condition.at(PUCK, Cell.of(3, 3)))),
        (walls, start, random) -> {
          Cell cell = Cell.of(random.nextInt(1, 6), random.nextInt(6));
          return walls.with(cell, !walls.get(cell));
        });
  }

  private static int plainMoves(Level<BitGrid> level) {
    BitGrid walls = level.design();
    Map<Cell, Integer> depths = Plain.depths(
        level.start().cellsOf(PUCK),
        from -> Offset.ORTHOGONAL.stream()
            .map(step -> Stream.iterate(
                    from, cell -> walls.contains(cell) && !walls.get(cell), cell -> cell.plus(step))
                .reduce((before, last) -> last)
                .orElseThrow())
            .toList());
    return depths.get(Cell.of(3, 3));
  }

  @Property(tries = 10)
  void generate_fromADesignWithoutSolution_givesTheHardestStartWithoutIdleBodies(
      @ForAll long seed) {
    Level<BitGrid> level = rinks(puzzle -> puzzle).generate(9, seed).orElseThrow();
    assertThat(level.moves()).isAtLeast(9);
    assertThat(plainMoves(level)).isEqualTo(level.moves());
    assertThat(level.start().cellOf(SHUT_IN)).isEmpty();
    assertThat(level.puzzle().survey().orElseThrow().positionsPerDepth())
        .hasSize(level.moves() + 1);
    assertThat(level.puzzle().shortest().orElseThrow().length()).isEqualTo(level.moves());
    assertThat(rinks(puzzle -> puzzle).generate(9, seed).orElseThrow()).isEqualTo(level);
  }

  @Test
  void generate_bodyThatAConditionForbidsToSink_isStillDropped() {
    Level<BitGrid> level =
        rinks(puzzle -> puzzle.forbid(Condition.sunk(SHUT_IN))).generate(5, 1).orElseThrow();
    assertThat(level.start().cellOf(SHUT_IN)).isEmpty();
    assertThat(level.puzzle().shortest().orElseThrow().length()).isEqualTo(level.moves());
  }

  @Test
  void generate_bodyThatAFunctionAsksAbout_isKept() {
    Condition never = Condition.of(now -> now.cellOf(SHUT_IN).orElseThrow().column() == 0);
    assertThat(rinks(puzzle -> puzzle.forbid(never))
            .generate(5, 1)
            .orElseThrow()
            .start()
            .cellOf(SHUT_IN))
        .isPresent();
  }

  @Test
  void generate_stopped_givesItsBest() {
    Outcome<Level<BitGrid>> outcome =
        rinks(puzzle -> puzzle).generate(1000, 1, Budget.unlimited().withMaxNodes(20_000));
    Outcome.Stopped<Level<BitGrid>> stopped = (Outcome.Stopped<Level<BitGrid>>) outcome;
    assertThat(stopped.reason()).isEqualTo(StopReason.NODES);
    assertThat(stopped.best().orElseThrow().moves()).isGreaterThan(3);
    assertThat(plainMoves(stopped.best().orElseThrow()))
        .isEqualTo(stopped.best().orElseThrow().moves());
    badArgument(() -> rinks(puzzle -> puzzle).generate(-1, 1), "negative number of moves: -1");
  }
}
