package dev.solvekit.statespace.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.statespace.InPlacePuzzle;
import dev.solvekit.statespace.IterativeDeepening;
import dev.solvekit.statespace.MoveList;
import dev.solvekit.statespace.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves the fifteen-puzzle in the fewest moves, for one goal. Make it once and share it: it builds
 * its pattern tables in memory, outside any budget.
 *
 * <pre>{@code
 * FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankLast(3));
 * List<Direction> moves = solver.solve(FifteenPuzzle.parse("8 6 7 2 5 4 3 0 1")).orElseThrow().moves();
 * }</pre>
 *
 * <p>The search is IDA*: memory grows only with the depth, and time exponentially with what the
 * tables miss. A node is one position that is expanded. Immutable and thread-safe.
 */
public final class FifteenSolver {
  private final FifteenPuzzle goal;
  private final TilePatterns patterns;

  /** A reflection of the cells that keeps the blank's home, or the identity if there is none. */
  private final int[] mirror;

  private FifteenSolver(FifteenPuzzle goal) {
    this.goal = goal;
    IntGrid cells = goal.tiles();
    patterns = new TilePatterns(goal);
    Cell blank = cells.cellAt(goal.indexOf(0));
    mirror = IntStream.range(0, cells.cellCount())
        .map(index -> cells.indexOf(reflect(cells.cellAt(index), blank, cells.rows() - 1)))
        .toArray();
  }

  /**
   * Returns a solver for {@code goal}. On 4 x 4 its tables take 48 MB, and a few seconds.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public static FifteenSolver towards(FifteenPuzzle goal) {
    return new FifteenSolver(goal);
  }

  private static Cell reflect(Cell cell, Cell blank, int last) {
    if (blank.row() == blank.column()) {
      return Cell.of(/* row= */ cell.column(), /* column= */ cell.row());
    }
    return blank.row() + blank.column() == last
        ? Cell.of(last - cell.column(), last - cell.row())
        : cell;
  }

  /** Returns the fewest moves to the goal, with no limit on time. */
  public Outcome<Route<FifteenPuzzle, Direction>> solve(FifteenPuzzle start) {
    return solve(start, Budget.unlimited());
  }

  /** Returns the fewest moves to the goal. A start of the wrong parity is impossible at once. */
  public Outcome<Route<FifteenPuzzle, Direction>> solve(FifteenPuzzle start, Budget budget) {
    checkArgument(
        start.tiles().rows() == goal.tiles().rows(),
        "%s is not of the size of the goal %s",
        start,
        goal);
    if (!start.canReach(goal)) {
      return Outcome.impossible();
    }
    return IterativeDeepening.of(new Tray(start))
        .cheapest(budget)
        .map(solution -> route(start, solution.moves()));
  }

  private static Route<FifteenPuzzle, Direction> route(FifteenPuzzle start, List<Integer> moves) {
    List<FifteenPuzzle> positions = new ArrayList<>(List.of(start));
    List<Direction> directions = new ArrayList<>();
    for (int move : moves) {
      Direction back = Math.abs(move) == 1 ? Direction.LEFT : Direction.UP;
      directions.add(move < 0 ? back : back.opposite());
      positions.add(
          positions.get(positions.size() - 1).moved(directions.get(directions.size() - 1)));
    }
    return Route.of(positions, directions, moves.size());
  }

  /**
   * The position during a search. A move is what it adds to the blank's cell. The mirror image
   * needs as many moves, and looking that up too often gives a better estimate.
   */
  private final class Tray implements InPlacePuzzle {
    /** For each cell but the blank's, the home of its tile. */
    private final int[] homes;

    private int blank;
    private long places;
    private long mirroredPlaces;

    Tray(FifteenPuzzle start) {
      homes = Arrays.stream(start.tiles().toArray()).map(goal::indexOf).toArray();
      blank = start.indexOf(0);
      for (int cell = 0; cell < homes.length; cell++) {
        if (cell != blank) {
          places |= (long) cell << patterns.shifts[homes[cell]];
          mirroredPlaces |= (long) mirror[cell] << patterns.shifts[mirror[homes[cell]]];
        }
      }
    }

    @Override
    public void listMoves(MoveList moves) {
      int back = moves.depth() == 0 ? 0 : 1 << (blank - moves.lastMove());
      for (int left = patterns.neighbours[blank] & ~back; left != 0; left &= left - 1) {
        int cell = Integer.numberOfTrailingZeros(left);
        int estimate = Math.max(
            patterns.estimate(placesAfter(cell), cell),
            patterns.estimate(mirroredPlacesAfter(cell), mirror[cell]));
        moves.add(cell - blank, estimate);
      }
    }

    @Override
    public void apply(int move) {
      int cell = blank + move;
      places = placesAfter(cell);
      mirroredPlaces = mirroredPlacesAfter(cell);
      homes[blank] = homes[cell];
      blank = cell;
    }

    @Override
    public void undo(int move) {
      apply(-move);
    }

    @Override
    public boolean isSolved() {
      return patterns.estimate(places, blank) == 0;
    }

    private long placesAfter(int cell) {
      return places ^ ((long) (cell ^ blank) << patterns.shifts[homes[cell]]);
    }

    private long mirroredPlacesAfter(int cell) {
      long change = mirror[cell] ^ mirror[blank];
      return mirroredPlaces ^ (change << patterns.shifts[mirror[homes[cell]]]);
    }
  }
}
