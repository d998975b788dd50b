package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

final class SmallLeapMazeTest {
  /** A field of distances never comes from the search on bitboards. */
  @Property(tries = 1000)
  void shortest_onUpTo128Cells_agreesWithTheField(@ForAll long seed) {
    Random random = new Random(seed);
    int columns = random.nextInt(1, random.nextInt(4) == 0 ? 66 : 14);
    CharGrid level = CharGrid.generate(
        random.nextBoolean() ? 128 / columns : random.nextInt(1, 128 / columns + 2),
        columns,
        (row, column) -> "..............#O".charAt(random.nextInt(16)));
    Cell start = level.cellAt(random.nextInt(level.cellCount()));
    Cell goal = level.cellAt(random.nextInt(level.cellCount()));
    Board board = Board.of(level.where("#").with(start, false)).withHoles(level.cellsOf('O'));
    List<Leap> leaps = Stream.generate(() -> random.nextBoolean()
            ? Leap.to(anyOffset(random))
            : Leap.to(anyOffset(random), anyOffset(random)))
        .limit(random.nextInt(1, 30))
        .toList();
    Maze maze = Maze.on(board).leaps(leaps);

    Outcome<Route<Cell, Offset>> found = maze.shortest(start, goal);
    long fewest = maze.movesFrom(List.of(start)).distanceOr(goal.row(), goal.column(), -1);
    assertThat(found.solution().map(Route::length).orElse(-1)).isEqualTo((int) fewest);
    for (int step = 0; step < fewest; step++) {
      List<Cell> cells = found.orElseThrow().states();
      Cell to = cells.get(step + 1);
      assertThat(maze.movesFrom(List.of(cells.get(step))).distanceOr(to.row(), to.column(), -1))
          .isEqualTo(1);
    }
    Statistics.collect(fewest > 0);
    Statistics.coverage(cover -> {
      cover.check(true).count(count -> count > 0);
      cover.check(false).count(count -> count > 0);
    });
  }

  private static Offset anyOffset(Random random) {
    Offset offset = Offset.of(random.nextInt(-3, 4), random.nextInt(-3, 4));
    return offset.equals(Offset.of(0, 0)) ? Offset.of(7, -2) : offset;
  }
}
