package dev.solvekit.statespace.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import dev.solvekit.statespace.grid.Move;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Marble escape: tilt a board so that the red marble drops into the hole, and the blue one never
 * does, not even in the same tilt.
 *
 * <pre>{@code
 * MarbleEscape level = MarbleEscape.parse("""
 *     #####
 *     #..B#
 *     #.#.#
 *     #RO.#
 *     #####""");
 * List<MarbleEscape.Roll> rolls = level.maxMoves(10).solve().orElseThrow(); // one tilt, RIGHT
 * }</pre>
 *
 * <p>A node is one pair of marble cells, and there are at most as many as pairs of cells. Immutable
 * and thread-safe.
 */
public final class MarbleEscape {
  /**
   * One tilt, and where it leaves the marbles.
   *
   * @param red empty once it has dropped
   */
  public record Roll(Direction direction, Optional<Cell> red, Cell blue) {}

  private final BitGrid walls;
  private final Cell hole;
  private final Cell red;
  private final Cell blue;
  private final int maxMoves;

  private MarbleEscape(BitGrid walls, Cell hole, Cell red, Cell blue, int maxMoves) {
    this.walls = walls;
    this.hole = hole;
    this.red = red;
    this.blue = blue;
    this.maxMoves = maxMoves;
  }

  /**
   * Returns the level with its hole and marbles on three cells of floor. It has no cap on moves.
   */
  public static MarbleEscape of(BitGrid walls, Cell hole, Cell red, Cell blue) {
    for (Cell cell : List.of(hole, red, blue)) {
      checkArgument(!walls.get(cell), "cell %s is a wall", cell);
    }
    checkArgument(!red.equals(blue), "both marbles are on %s", red);
    checkArgument(
        !red.equals(hole) && !blue.equals(hole), "a marble starts in the hole at %s", hole);
    return new MarbleEscape(walls, hole, red, blue, Integer.MAX_VALUE);
  }

  /**
   * Reads rows, a line each or joined by {@code /}, of {@code #} wall, {@code .} floor, and one
   * each of {@code O} hole, {@code R} red and {@code B} blue. The edge stops a marble as a wall
   * does.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static MarbleEscape parse(CharSequence text) {
    Drawing drawing = Drawing.read(
        text, symbol -> "#.ORB".indexOf(symbol) >= 0, "'#', '.', 'O' (the letter), 'R' or 'B'");
    Cell red = drawing.onlyCellOf('R', "red marble");
    Cell blue = drawing.onlyCellOf('B', "blue marble");
    return of(drawing.grid().where("#"), drawing.onlyCellOf('O', "hole"), red, blue);
  }

  /** Returns this level with a cap on the tilts. A search that it cuts short ends as stopped. */
  public MarbleEscape maxMoves(int moves) {
    checkArgument(moves >= 0, "negative cap on moves: %s", moves);
    return new MarbleEscape(walls, hole, red, blue, moves);
  }

  /** Returns the fewest tilts that win, with no limit but the default on memory. */
  public Outcome<List<Roll>> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the fewest tilts that win. */
  public Outcome<List<Roll>> solve(Budget budget) {
    Body redMarble = Body.at(red);
    Body blueMarble = Body.at(blue);
    return GridPuzzle.on(Board.of(walls).withHoles(List.of(hole)))
        .with(redMarble, blueMarble)
        .movedBy(Motion.tilt())
        .goal(Condition.sunk(redMarble))
        .forbid(Condition.sunk(blueMarble))
        .maxMoves(maxMoves)
        .shortest(budget)
        .map(route -> rolls(route, redMarble, blueMarble));
  }

  private static List<Roll> rolls(Route<Arrangement, Move> route, Body red, Body blue) {
    Roll[] rolls = new Roll[route.length()];
    for (int i = 0; i < rolls.length; i++) {
      Direction direction = route.moves().get(i).direction().orElseThrow();
      Arrangement after = route.states().get(i + 1);
      rolls[i] = new Roll(direction, after.cellOf(red), after.cellOf(blue).orElseThrow());
    }
    return List.of(rolls);
  }

  /** Returns the walls. */
  public BitGrid walls() {
    return walls;
  }

  /** Returns the hole. */
  public Cell hole() {
    return hole;
  }

  /** Returns where the red marble starts. */
  public Cell red() {
    return red;
  }

  /** Returns where the blue marble starts. */
  public Cell blue() {
    return blue;
  }

  /** Returns the text that {@link #parse} reads, a row a line. The cap is no part of it. */
  public String format() {
    StringBuilder text = new StringBuilder(walls.format());
    text.setCharAt(walls.indexOf(hole) + hole.row(), 'O');
    text.setCharAt(walls.indexOf(red) + red.row(), 'R');
    text.setCharAt(walls.indexOf(blue) + blue.row(), 'B');
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MarbleEscape level
        && walls.equals(level.walls)
        && hole.equals(level.hole)
        && red.equals(level.red)
        && blue.equals(level.blue)
        && maxMoves == level.maxMoves;
  }

  @Override
  public int hashCode() {
    return Objects.hash(walls, hole, red, blue, maxMoves);
  }

  @Override
  public String toString() {
    return format();
  }
}
