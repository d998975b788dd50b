package dev.solvekit.statespace.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.statespace.DistanceTable;
import dev.solvekit.statespace.RankSink;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ricochet Robots: four robots on a board of 16 x 16 each slide until a wall or a robot stops them.
 * The active robot, number 0, must come to rest on the target.
 *
 * <pre>{@code
 * RicochetRobots position = RicochetRobots.parse("0".repeat(256) + " 14 0 255 100 101");
 * List<RicochetRobots.Slide> moves = position.solve().orElseThrow().moves(); // 1:U, 0:R
 * }</pre>
 *
 * <p>The search is A*, guided by the moves that the active robot would need if it could stop
 * anywhere. A node is one position, in which the other three robots are interchangeable. Time and
 * memory are in proportion to the positions met, of which there can be 700 million, so give a
 * budget for positions from outside. Immutable and thread-safe.
 */
public final class RicochetRobots {
  /** One move, of the robot that has this place in {@link #robots}. */
  public record Slide(int robot, Direction direction) {
    /** Returns the move as in {@code 2:U}. */
    public String format() {
      return robot + ":" + direction.format();
    }

    @Override
    public String toString() {
      return format();
    }
  }

  private static final int SIDE = 16;
  private static final int CELLS = SIDE * SIDE;
  private static final int ROBOTS = 4;

  /** The sides that the bits of a cell's digit stand for, from the lowest. */
  private static final List<Direction> SIDES =
      List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

  private final Board board;
  private final Cell target;
  private final List<Cell> robots;

  private RicochetRobots(Board board, Cell target, List<Cell> robots) {
    this.board = board;
    this.target = target;
    this.robots = robots;
  }

  /**
   * Reads {@code walls target active robot robot robot}. The walls are 256 hexadecimal digits, one
   * a cell: 1 north, 2 east, 4 south and 8 west. It is enough to give a wall on one of its sides.
   * The others are cells, as {@code row * 16 + column}.
   *
   * @throws InputFormatException if the text is anything else, or two robots share a cell
   */
  public static RicochetRobots parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    Board board = readWalls(cursor);
    Cell target = readCell(cursor, "the target's cell", List.of());
    List<Cell> robots = new ArrayList<>();
    while (robots.size() < ROBOTS) {
      robots.add(readCell(cursor, "the cell of robot " + robots.size(), robots));
    }
    cursor.expectEnd();
    return new RicochetRobots(board, target, List.copyOf(robots));
  }

  private static Board readWalls(TextCursor cursor) {
    cursor.skipWhitespace();
    int[] digits = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      if (!HexFormat.isHexDigit(cursor.peek())) {
        throw cursor.expected("hexadecimal digit " + (cell + 1) + " of the 256 for the walls");
      }
      digits[cell] = HexFormat.fromHexDigit(cursor.next());
    }
    cursor.expectBreak();
    Board board = Board.of(SIDE, SIDE);
    for (Direction side : SIDES) {
      int bit = 1 << SIDES.indexOf(side);
      IntStream fenced = IntStream.range(0, CELLS).filter(cell -> (digits[cell] & bit) != 0);
      board = board.withFences(side, fenced.mapToObj(RicochetRobots::cellAt).toList());
    }
    return board;
  }

  private static Cell readCell(TextCursor cursor, String what, List<Cell> taken) {
    cursor.skipWhitespace();
    int start = cursor.index();
    int cell = cursor.readInt(what);
    cursor.expectBreak();
    if (cell < 0 || cell >= CELLS) {
      throw cursor.errorAt(start, "expected " + what + " from 0 to 255, found " + cell);
    }
    if (taken.contains(cellAt(cell))) {
      throw cursor.errorAt(start, "expected a free cell, found that of another robot");
    }
    return cellAt(cell);
  }

  /** Returns the same walls with another target and four robots, the active one first. */
  public RicochetRobots with(Cell newTarget, List<Cell> newRobots) {
    checkArgument(
        newRobots.size() == ROBOTS && Set.copyOf(newRobots).size() == ROBOTS,
        "there must be four robots on different cells, not %s",
        newRobots);
    checkArgument(
        board.contains(newTarget) && newRobots.stream().allMatch(board::contains),
        "the target %s and the robots %s must lie on the board of 16 x 16",
        newTarget,
        newRobots);
    return new RicochetRobots(board, newTarget, List.copyOf(newRobots));
  }

  /** Returns the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<RicochetRobots, Slide>> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the fewest moves, with the position after each. */
  public Outcome<Route<RicochetRobots, Slide>> solve(Budget budget) {
    Phases phases = Phases.under(budget);
    return phases
        .solve(DistanceTable.over(CELLS, this::addCellsInSight).from(indexOf(target))::build)
        .flatMap(relaxed -> phases.solve(left -> solve(relaxed, left)));
  }

  private Outcome<Route<RicochetRobots, Slide>> solve(DistanceTable relaxed, Budget budget) {
    List<Body> bodies = robots.stream().map(Body::at).toList();
    Body active = bodies.get(0);
    if (relaxed.isComplete() && relaxed.distance(indexOf(robots.get(0))).isEmpty()) {
      return Outcome.impossible();
    }
    return GridPuzzle.on(board)
        .with(active)
        .withInterchangeable(bodies.subList(1, ROBOTS))
        .movedBy(Motion.slideUntilBlocked())
        .goal(Condition.at(active, target))
        .guidedBy(now -> relaxed.lowerBound(indexOf(now.cellOf(active).orElseThrow())))
        .shortest(budget)
        .map(route -> route.map(
            now -> with(
                target,
                bodies.stream().map(body -> now.cellOf(body).orElseThrow()).toList()),
            move -> new Slide(
                bodies.indexOf(move.body().orElseThrow()), move.direction().orElseThrow())));
  }

  private void addCellsInSight(long from, RankSink next) {
    for (Direction direction : SIDES) {
      for (Cell cell = cellAt((int) from); board.canStep(cell, direction); ) {
        cell = cell.plus(direction);
        next.add(indexOf(cell));
      }
    }
  }

  private static Cell cellAt(int index) {
    return Cell.of(index / SIDE, index % SIDE);
  }

  private static int indexOf(Cell cell) {
    return cell.row() * SIDE + cell.column();
  }

  /** Returns the board, whose fences are the walls of the game. */
  public Board board() {
    return board;
  }

  /** Returns the cell on which the active robot must stop. */
  public Cell target() {
    return target;
  }

  /** Returns the cells of the robots, the active one first. */
  public List<Cell> robots() {
    return robots;
  }

  /**
   * Returns the text that {@link #parse} reads, with each wall on both sides and round the edge.
   */
  public String format() {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < CELLS; cell++) {
      int digit = 0;
      for (Direction side : SIDES) {
        digit |= board.canStep(cellAt(cell), side) ? 0 : 1 << SIDES.indexOf(side);
      }
      text.append(Integer.toHexString(digit));
    }
    text.append(' ').append(indexOf(target));
    robots.forEach(robot -> text.append(' ').append(indexOf(robot)));
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RicochetRobots that
        && board.equals(that.board)
        && target.equals(that.target)
        && robots.equals(that.robots);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, target, robots);
  }

  @Override
  public String toString() {
    return format();
  }
}
