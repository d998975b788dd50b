package dev.solvekit.statespace.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Leap;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * The fewest moves in which an elephant of janggi, Korean chess, takes a king that stands still.
 * The king blocks the two points that a move passes.
 *
 * <pre>{@code
 * List<JanggiElephant.Hop> hops =
 *     JanggiElephant.standard().solve(Cell.of(0, 1), Cell.of(8, 4)).orElseThrow(); // three hops
 * }</pre>
 *
 * <p>Time is linear in the points of the board, at six bytes each, and a node is one point.
 * Immutable and thread-safe.
 */
public final class JanggiElephant {
  /**
   * One move: a step straight to {@code first}, then diagonally to {@code second} and {@code to}.
   */
  public record Hop(Cell from, Cell first, Cell second, Cell to) {}

  private static final JanggiElephant STANDARD = on(10, 9);

  private final Board board;
  private final int maxMoves;

  private JanggiElephant(Board board, int maxMoves) {
    this.board = board;
    this.maxMoves = maxMoves;
  }

  /** Returns the problem on the real board, of ten rows and nine columns. */
  public static JanggiElephant standard() {
    return STANDARD;
  }

  /** Returns the problem on a board of any size that a {@link Grid} can have. */
  public static JanggiElephant on(int rows, int columns) {
    return new JanggiElephant(Board.of(rows, columns), Integer.MAX_VALUE);
  }

  /** Returns this problem with a cap on the moves. A search that it cuts short ends as stopped. */
  public JanggiElephant maxMoves(int moves) {
    checkArgument(moves >= 0, "negative cap on moves: %s", moves);
    return new JanggiElephant(board, moves);
  }

  /** Returns the fewest moves that land on the king, with no limit but the default on memory. */
  public Outcome<List<Hop>> solve(Cell elephant, Cell king) {
    return solve(elephant, king, Budget.unlimited());
  }

  /** Returns the fewest moves that land on the king, which must stand on another point. */
  public Outcome<List<Hop>> solve(Cell elephant, Cell king, Budget budget) {
    checkArgument(!elephant.equals(king), "the elephant and the king are both on %s", king);
    // The king's point is like a hole: a leap may end there, but not pass it.
    return Maze.on(board.withHoles(List.of(king)))
        .leaps(Leap.JANGGI_ELEPHANT)
        .maxMoves(maxMoves)
        .shortest(elephant, king, budget)
        .map(JanggiElephant::hops);
  }

  private static List<Hop> hops(Route<Cell, Offset> route) {
    Hop[] hops = new Hop[route.length()];
    for (int i = 0; i < hops.length; i++) {
      Cell from = route.states().get(i);
      Cell to = route.states().get(i + 1);
      Offset leap = route.moves().get(i);
      Offset back = Offset.of(-Integer.signum(leap.rows()), -Integer.signum(leap.columns()));
      hops[i] = new Hop(from, to.plus(back).plus(back), to.plus(back), to);
    }
    return List.of(hops);
  }
}
