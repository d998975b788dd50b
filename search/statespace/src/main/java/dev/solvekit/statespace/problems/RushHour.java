package dev.solvekit.statespace.problems;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.LevelGenerator;
import dev.solvekit.statespace.grid.Motion;
import dev.solvekit.statespace.grid.Move;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Rush Hour: slide vehicles along their length until the red car, {@code A}, touches the right
 * edge. A move takes one vehicle any distance.
 *
 * <pre>{@code
 * RushHour jam = RushHour.parse("..B.../..B.../AAB.../....../....../......");
 * List<RushHour.Slide> moves = jam.solve().orElseThrow().moves(); // B+3, A+4
 * }</pre>
 *
 * <p>A node is one position; a board of 6 x 6 has at most some hundred thousand. Immutable and
 * thread-safe.
 */
public final class RushHour {
  /**
   * One move.
   *
   * @param distance right or down if it is positive, and left or up if negative
   */
  public record Slide(char vehicle, int distance) {
    /** Returns the move as in {@code B+2} or {@code B-1}. */
    public String format() {
      return vehicle + (distance > 0 ? "+" : "") + distance;
    }

    @Override
    public String toString() {
      return format();
    }
  }

  private static final int USUAL_SIDE = 6;
  static final char RED_CAR = 'A';
  static final char FLOOR = 'o';

  /** Of all boards of the usual size without walls, by Michael Fogleman's exhaustive search. */
  private static final int MOST_MOVES = 51;

  private final CharGrid grid;

  private RushHour(CharGrid grid) {
    this.grid = grid;
  }

  /**
   * Reads 36 cells in reading order, or the rows of a square of any size, a line each or joined by
   * {@code /}. A cell is {@code o} or {@code .} for floor, {@code x} for a wall, or the capital
   * letter of a vehicle.
   *
   * @throws InputFormatException if the text is anything else, a vehicle is no straight line of two
   *     or more cells, or the red car does not lie in a row
   */
  public static RushHour parse(CharSequence text) {
    Drawing drawing = Drawing.read(
        text,
        symbol -> Pieces.isLetter(symbol) || "o.x".indexOf(symbol) >= 0,
        "'o' or '.' for floor, 'x' for a wall, or a capital letter");
    drawing.replace('.', FLOOR);
    if (drawing.rows() == 1 && drawing.columns() == USUAL_SIDE * USUAL_SIDE) {
      drawing.fold(USUAL_SIDE);
    } else if (drawing.rows() == 1) {
      throw drawing.errorAtEnd("expected 36 cells, found " + drawing.columns());
    } else if (drawing.rows() != drawing.columns()) {
      throw drawing.errorAtEnd(
          "expected a square of " + drawing.columns() + " rows, found " + drawing.rows());
    }
    checkVehicles(drawing);
    return new RushHour(drawing.grid());
  }

  private static void checkVehicles(Drawing drawing) {
    drawing.requiredCellsOf(RED_CAR, "red car");
    Pieces vehicles = Pieces.lettered(drawing.grid(), FLOOR);
    for (Body vehicle : vehicles.all()) {
      char letter = vehicles.symbolOf(vehicle);
      boolean upright = Pieces.span(vehicle).columns() == 0;
      if (!Pieces.isRectangle(vehicle) || upright == liesInRow(vehicle)) {
        throw drawing.errorAt(
            vehicle.cells().get(0),
            "expected vehicle '" + letter + "' to be one straight line of two or more cells");
      }
      if (letter == RED_CAR && upright) {
        throw drawing.errorAt(vehicle.cells().get(0), "expected the red car 'A' to lie in a row");
      }
    }
  }

  private static boolean liesInRow(Body vehicle) {
    return Pieces.span(vehicle).rows() == 0;
  }

  /** Returns the fewest moves that free the red car, with no limit but the default on memory. */
  public Outcome<Route<RushHour, Slide>> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the fewest moves that free the red car, with the board after each. */
  public Outcome<Route<RushHour, Slide>> solve(Budget budget) {
    Pieces vehicles = Pieces.lettered(grid, FLOOR);
    return puzzle(vehicles)
        .shortest(budget)
        .map(route -> route.map(now -> new RushHour(vehicles.redrawn(now)), this::slideOf));
  }

  /** Counts the positions that can be reached, with no limit but the default on memory. */
  public Count countReachable() {
    return countReachable(Budget.unlimited());
  }

  /** Counts the positions that can be reached, solved ones and those beyond them included. */
  public Count countReachable(Budget budget) {
    return puzzle().countReachable(budget);
  }

  /** Returns this board as a puzzle, to survey or to play. */
  public GridPuzzle puzzle() {
    return puzzle(Pieces.lettered(grid, FLOOR));
  }

  /** Returns the board that an arrangement of its {@link #puzzle} stands for. */
  public RushHour boardOf(Arrangement now) {
    return new RushHour(Pieces.lettered(grid, FLOOR).redrawn(now));
  }

  /** Returns a move of its {@link #puzzle} in the words of the game. */
  public Slide slideOf(Move move) {
    Offset offset = move.offset().orElseThrow();
    return new Slide(
        grid.get(move.body().orElseThrow().cells().get(0)), offset.rows() + offset.columns());
  }

  /**
   * Returns a board that needs at least {@code moves} moves, with no limit but the default on
   * memory.
   */
  public static Outcome<RushHour> generate(int moves, long seed) {
    return generate(moves, seed, Budget.unlimited());
  }

  /**
   * Returns a board of 6 x 6, without walls or idle vehicles, that needs at least {@code moves}
   * moves. No such board needs more than 51, so past that it is impossible.
   */
  public static Outcome<RushHour> generate(int moves, long seed, Budget budget) {
    if (moves > MOST_MOVES) {
      return Outcome.impossible();
    }
    RushHour empty = parse("....../....../AA..../....../....../......");
    return LevelGenerator.of(
            empty,
            RushHour::puzzle,
            (jam, start, random) -> new RushHour(Traffic.varied(jam.boardOf(start).grid, random)))
        .generate(moves, seed, budget)
        .map(level -> new RushHour(Traffic.relettered(level.design().boardOf(level.start()).grid)));
  }

  private GridPuzzle puzzle(Pieces vehicles) {
    Map<Boolean, List<Body>> inRow =
        vehicles.all().stream().collect(Collectors.partitioningBy(RushHour::liesInRow));
    Body red = vehicles.showing(RED_CAR).get(0);
    Cell exit = Cell.of(red.cells().get(0).row(), grid.columns() - red.cells().size());
    return GridPuzzle.on(Board.of(grid.where("x")))
        .with(vehicles.all().toArray(new Body[0]))
        .movedBy(
            Motion.slide().only(Direction.LEFT, Direction.RIGHT),
            inRow.getOrDefault(true, List.of()))
        .movedBy(
            Motion.slide().only(Direction.UP, Direction.DOWN), inRow.getOrDefault(false, List.of()))
        .goal(Condition.at(red, exit));
  }

  /** Returns the text that {@link #parse} reads, on one line, with {@code o} for floor. */
  public String format() {
    return grid.format().replace("\n", grid.rows() == USUAL_SIDE ? "" : "/");
  }

  /** Returns the board in the symbols of {@link #format}. */
  public CharGrid grid() {
    return grid;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RushHour that && grid.equals(that.grid);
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
