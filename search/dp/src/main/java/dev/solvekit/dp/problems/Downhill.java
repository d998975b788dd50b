package dev.solvekit.dp.problems;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StoppedException;
import dev.solvekit.dp.DpTable;
import dev.solvekit.dp.GridDp;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The paths from a start to a goal on which every step leads strictly lower.
 *
 * <pre>{@code
 * Downhill hill = Downhill.on(IntGrid.parse("9 8 7\n6 5 4"));
 * BigInteger ways = hill.count(); // 3
 * List<Cell> oneWay = hill.solve().orElseThrow().path();
 * }</pre>
 *
 * <p>Visits the cells below the start, with the time and the nodes of {@link GridDp}, and holds
 * eight bytes for each cell of the grid. Immutable and thread-safe.
 */
public final class Downhill {
  private final IntGrid heights;
  private final GridDp descents;
  private final Cell start;
  private final Cell goal;

  private Downhill(IntGrid heights, GridDp descents, Cell start, Cell goal) {
    heights.indexOf(start);
    this.heights = heights;
    this.descents = descents.to(goal);
    this.start = start;
    this.goal = goal;
  }

  /** Goes from the top left cell to the bottom right one, by steps up, down, left and right. */
  public static Downhill on(IntGrid heights) {
    Cell last = heights.cellAt(heights.cellCount() - 1);
    return new Downhill(heights, GridDp.over(heights).descending(), Cell.of(0, 0), last);
  }

  /** Replaces the start. */
  public Downhill from(Cell start) {
    return new Downhill(heights, descents, start, goal);
  }

  /** Replaces the goal. */
  public Downhill to(Cell goal) {
    return new Downhill(heights, descents, start, goal);
  }

  /** Replaces the steps, as by {@link Offset#SURROUNDING} to allow diagonals. */
  public Downhill steps(List<Offset> steps) {
    return new Downhill(heights, descents.steps(steps), start, goal);
  }

  /** Leaves out the cells that are set in {@code noData}. No path starts or ends at one. */
  public Downhill without(BitGrid noData) {
    return new Downhill(heights, descents.without(noData), start, goal);
  }

  /**
   * Returns the exact number of paths.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public BigInteger count() {
    return descents.countPaths(start, goal);
  }

  /** Returns the exact number of paths, which may be 0, unless the budget runs out first. */
  public Outcome<BigInteger> count(Budget budget) {
    return descents.countPaths(start, goal, budget);
  }

  /** Returns a new table of the number of paths from each cell to the goal. */
  public DpTable<BigInteger> counts() {
    return descents.pathCounts();
  }

  /** Returns the number of paths with one of them; it is impossible if there is none. */
  public Outcome<Descents> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns the number of paths with one of them, unless the budget runs out first. */
  public Outcome<Descents> solve(Budget budget) {
    Phases phases = Phases.under(budget);
    return phases
        .solve(this::count)
        .flatMap(count -> phases.solve(left -> withOnePath(count, left)));
  }

  private Outcome<Descents> withOnePath(BigInteger count, Budget budget) {
    if (count.signum() == 0) {
      return Outcome.impossible();
    }
    return descents
        .stepCost(step -> 1)
        .cheapestPaths()
        .from(start, budget)
        .map(path -> new Descents(count, path.cells()));
  }

  /** How many paths there are, and one of them. Immutable. */
  public static final class Descents {
    private final BigInteger count;
    private final List<Cell> path;

    private Descents(BigInteger count, List<Cell> path) {
      this.count = count;
      this.path = path;
    }

    /** Returns the exact number of paths. */
    public BigInteger count() {
      return count;
    }

    /** Returns a path with the fewest steps, from the start to the goal, both included. */
    public List<Cell> path() {
      return path;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Descents that && count.equals(that.count) && path.equals(that.path);
    }

    @Override
    public int hashCode() {
      return 31 * count.hashCode() + path.hashCode();
    }

    @Override
    public String toString() {
      return "Descents[count " + count + ", a path of " + path.size() + " cells]";
    }
  }
}
