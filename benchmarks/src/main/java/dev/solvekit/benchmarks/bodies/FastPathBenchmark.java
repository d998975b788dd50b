package dev.solvekit.benchmarks.bodies;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The same puzzle with a fast path on and off. Columns of wall take the board past the size that
 * the path suits, and change no move.
 */
@Case("GridPuzzle's fast paths")
public class FastPathBenchmark extends Comparison {
  private static final CharGrid JAM =
      CharGrid.parse("BB.CC.\nD..E.F\nDAAE.F\nG.HH..\nG.I.JJ\n..I.KK");
  private static final CharGrid MARBLES = CharGrid.parse(
      "G..#..G.\n.#...#..\n..G....#\n#.......\n..#...G.\nG....#..\n.#.G...#\n...#....");

  @Param({"MoveTable", "SingleCellTilts"})
  public String path = "";

  private GridPuzzle on = GridPuzzle.on(Board.of(1, 1));
  private GridPuzzle off = on;

  @Setup
  public void prepare() {
    OtherPuzzles.load();
    boolean slides = path.equals("MoveTable");
    on = slides ? slides(JAM.columns()) : tilts(MARBLES.columns());
    off = slides ? slides(11) : tilts(4100);
  }

  private static GridPuzzle slides(int columns) {
    GridPuzzle puzzle = GridPuzzle.on(padded(JAM, columns));
    for (char letter = 'A'; letter <= 'K'; letter++) {
      List<Cell> cells = JAM.cellsOf(letter);
      Motion along = cells.get(0).row() == cells.get(1).row()
          ? Motion.slide().only(Direction.LEFT, Direction.RIGHT)
          : Motion.slide().only(Direction.UP, Direction.DOWN);
      puzzle = puzzle.with(Body.covering(cells)).movedBy(along, List.of(Body.covering(cells)));
    }
    return puzzle;
  }

  /** Four marbles, so that a state is one word on either board. */
  private static GridPuzzle tilts(int columns) {
    Body[] marbles = MARBLES.cellsOf('G').stream().limit(4).map(Body::at).toArray(Body[]::new);
    return GridPuzzle.on(padded(MARBLES, columns)).with(marbles).movedBy(Motion.tilt());
  }

  private static Board padded(CharGrid level, int columns) {
    return Board.of(BitGrid.generate(
        level.rows(),
        columns,
        (row, column) -> column >= level.columns() || level.get(row, column) == '#'));
  }

  @Benchmark
  public long ours() {
    return answer(on.countReachable().orElseThrow());
  }

  @Benchmark
  @Peer("the general path")
  public long general() {
    return answer(off.countReachable().orElseThrow());
  }
}
