package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Leap;
import dev.solvekit.statespace.grid.Maze;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Rows of wall take the board past 128 cells, and change no move. */
@Case("Leaps on bitboards, all pairs of cells of 10×9")
public class SmallLeapsBenchmark extends Comparison {
  private static final int ROWS = 10;
  private static final int COLUMNS = 9;

  @Setup
  public void prepare() {
    OtherPuzzles.load();
  }

  @Benchmark
  public int ours() {
    return answer(allPairs(ROWS));
  }

  @Benchmark
  @Peer("the general path")
  public int general() {
    return answer(allPairs(15));
  }

  private static int allPairs(int rows) {
    BitGrid walls = BitGrid.generate(rows, COLUMNS, (row, column) -> row >= ROWS);
    Maze maze = Maze.on(Board.of(walls)).leaps(Leap.XIANGQI_HORSE);
    int total = 0;
    for (Cell start : walls.complement().cells()) {
      for (int goal = 0; goal < ROWS * COLUMNS; goal++) {
        total += maze.shortest(start, walls.cellAt(goal)).orElseThrow().length();
      }
    }
    return total;
  }
}
