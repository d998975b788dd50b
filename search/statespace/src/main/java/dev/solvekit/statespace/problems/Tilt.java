package dev.solvekit.statespace.problems;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.LevelGenerator;
import dev.solvekit.statespace.grid.Motion;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Tilt: each tilt slides all pieces as far as they go. Every green piece must drop into a hole, and
 * a tilt that would drop a blue one is not allowed.
 *
 * <pre>{@code
 * List<Direction> tilts = Tilt.parse("G.#B/..O./...#/.#.B").solve().orElseThrow().moves();
 * }</pre>
 *
 * <p>A node is one position, in which pieces of a colour are interchangeable; their number can grow
 * exponentially with the pieces. Immutable and thread-safe.
 */
public final class Tilt {
  private static final int MAX_PIECES = 1024;

  private final CharGrid grid;

  private Tilt(CharGrid grid) {
    this.grid = grid;
  }

  /**
   * Reads rows, a line each or joined by {@code /}, of {@code .} floor, {@code #} blocker,
   * {@code O} hole, {@code G} green and {@code B} blue.
   *
   * @throws InputFormatException if the text is anything else, or has no hole
   */
  public static Tilt parse(CharSequence text) {
    Drawing drawing = Drawing.read(
        text, symbol -> ".#OGB".indexOf(symbol) >= 0, "'.', '#', 'O' (the letter), 'G' or 'B'");
    drawing.requiredCellsOf('O', "hole");
    List<Cell> pieces = drawing.grid().where("GB").cells();
    if (pieces.size() > MAX_PIECES) {
      throw drawing.errorAt(pieces.get(MAX_PIECES), "expected at most " + MAX_PIECES + " pieces");
    }
    return new Tilt(drawing.grid());
  }

  /** Returns the fewest tilts that win, with no limit but the default on memory. */
  public Outcome<Route<Tilt, Direction>> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the fewest tilts that win, with the board after each. */
  public Outcome<Route<Tilt, Direction>> solve(Budget budget) {
    Pieces pieces = pieces();
    return puzzle(pieces)
        .shortest(budget)
        .map(route -> route.map(
            now -> new Tilt(pieces.redrawn(now)), move -> move.direction().orElseThrow()));
  }

  /** Returns this board as a puzzle, to survey or to play. */
  public GridPuzzle puzzle() {
    return puzzle(pieces());
  }

  /** Returns the board that an arrangement of its {@link #puzzle} stands for. */
  public Tilt boardOf(Arrangement now) {
    return new Tilt(pieces().redrawn(now));
  }

  /**
   * Returns a board that needs at least {@code tilts} tilts. If there is none, it never returns.
   */
  public static Outcome<Tilt> generate(int tilts, long seed) {
    return generate(tilts, seed, Budget.unlimited());
  }

  /**
   * Returns a board of 5 x 5, with a hole in its centre and no idle piece, that needs at least
   * {@code tilts} tilts.
   */
  public static Outcome<Tilt> generate(int tilts, long seed, Budget budget) {
    return LevelGenerator.of(
            parse("G..../...../..O../...../....."),
            Tilt::puzzle,
            (board, start, random) -> board.boardOf(start).varied(random))
        .generate(tilts, seed, budget)
        .map(level -> level.design().boardOf(level.start()));
  }

  /** Returns this board with one cell drawn anew. */
  private Tilt varied(RandomGenerator random) {
    Cell cell = grid.cellAt(random.nextInt(grid.cellCount()));
    return grid.get(cell) == 'O'
        ? this
        : new Tilt(grid.with(cell, "...##GB".charAt(random.nextInt(7))));
  }

  private Pieces pieces() {
    return Pieces.single(grid, "GB", '.');
  }

  private GridPuzzle puzzle(Pieces pieces) {
    return GridPuzzle.on(Board.of(grid.where("#")).withHoles(grid.cellsOf('O')))
        .withInterchangeable(pieces.showing('G'))
        .withInterchangeable(pieces.showing('B'))
        .movedBy(Motion.tilt())
        .goal(Condition.allSunk(pieces.showing('G')))
        .forbid(Condition.anySunk(pieces.showing('B')));
  }

  /** Returns the text that {@link #parse} reads, on one line. */
  public String format() {
    return grid.format().replace('\n', '/');
  }

  /** Returns the board in the symbols of {@link #format}. */
  public CharGrid grid() {
    return grid;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tilt that && grid.equals(that.grid);
  }

  @Override
  public int hashCode() {
    return grid.hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
