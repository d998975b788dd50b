package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.grid.CellList;
import dev.solvekit.dp.grid.StepOffsets;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid on which each cell takes at most one step, as water does, so that the paths merge into
 * trees. It knows how many paths run through each cell.
 *
 * <pre>{@code
 * // Everyone walks right, and then down the last column.
 * IntGrid grid = IntGrid.generate(5, 4, (row, column) -> 0);
 * GridForest walks = GridForest.over(grid, List.of(Offset.of(0, 1), Offset.of(1, 0)),
 *     (row, column) -> column < 3 ? 0 : row < 4 ? 1 : GridForest.ROOT);
 * int passers = walks.accumulation(2, 3); // 12: three whole rows
 * }</pre>
 *
 * <p>Totals are passed on in topological order (Kahn, "Topological sorting of large networks",
 * 1962). Building it takes linear time and six bytes a cell, of which it keeps five. Immutable and
 * thread-safe.
 */
public final class GridForest {
  /** The choice of a cell at which paths end. */
  public static final int ROOT = -1;

  /** The choice of a cell that has no data: it counts for nothing, and no step may enter it. */
  public static final int NO_DATA = -2;

  private final Grid grid;
  private final int[] strides;
  private final byte[] choices;
  private final int[] accumulation;

  /** Without a meter, nothing stops it. */
  private GridForest(
      Grid grid, List<Offset> steps, IntBinaryOperator choice, @Nullable Meter meter) {
    int cells = grid.cellCount();
    StepOffsets known = new StepOffsets(grid, steps);
    this.grid = grid;
    this.strides = known.strides;
    this.choices = meter == null ? new byte[cells] : meter.memory().bytes(cells);
    this.accumulation = meter == null ? new int[cells] : meter.memory().ints(cells);
    byte[] waiting = meter == null ? new byte[cells] : meter.memory().bytes(cells);
    Runnable beforeRow = meter == null ? () -> {} : meter::tick;
    for (int row = 0; row < grid.rows(); row++) {
      beforeRow.run();
      chooseInRow(row, known, choice, waiting);
    }
    int done = 0;
    for (int row = 0; row < grid.rows(); row++) {
      beforeRow.run();
      done += accumulate(row, waiting);
    }
    if (done < cells) {
      throw cycleAmong(waiting);
    }
  }

  /**
   * Builds the forest on the cells of {@code grid}. {@code choice} is asked once about each
   * {@code (row, column)}, in reading order, and gives the place in {@code steps} of the step that
   * the cell takes, or {@link #ROOT} or {@link #NO_DATA}. There may be 1 to 64 steps.
   *
   * @throws GridCycleException if the steps lead in a circle
   * @throws IllegalArgumentException if a step is unknown, or leaves the cells that have data
   */
  public static GridForest over(Grid grid, List<Offset> steps, IntBinaryOperator choice) {
    return new GridForest(grid, StepOffsets.check(steps), choice, null);
  }

  /** Builds the forest, unless the budget runs out first. A row takes two nodes. */
  public static Outcome<GridForest> over(
      Grid grid, List<Offset> steps, IntBinaryOperator choice, Budget budget) {
    List<Offset> checked = StepOffsets.check(steps);
    return Meter.run(budget, meter -> {
      meter.check();
      return Outcome.solved(new GridForest(grid, checked, choice, meter));
    });
  }

  /** Notes each cell's step, and counts in {@code waiting} the steps that enter each cell. */
  private void chooseInRow(int row, StepOffsets steps, IntBinaryOperator choice, byte[] waiting) {
    for (int column = 0; column < grid.columns(); column++) {
      int cell = row * grid.columns() + column;
      int step = choice.applyAsInt(row, column);
      if (step >= 0 && step < strides.length) {
        if ((steps.onGrid(row, column) & (1L << step)) == 0) {
          throw new IllegalArgumentException(
              "step " + step + " leaves the grid from " + Cell.of(row, column));
        }
        waiting[cell + strides[step]]++;
      } else if (step != ROOT && step != NO_DATA) {
        throw new IllegalArgumentException(
            "there is no step " + step + " to take from " + Cell.of(row, column));
      }
      choices[cell] = (byte) step;
    }
  }

  /**
   * Scans a row. Passes each cell's total on as soon as it waits for no other, and returns the
   * number of cells done. A cell that the scan has yet to reach is left to the scan, which keeps to
   * reading order.
   */
  private int accumulate(int row, byte[] waiting) {
    int done = 0;
    for (int scan = row * grid.columns(), end = scan + grid.columns(); scan < end; scan++) {
      for (int cell = scan; cell <= scan && waiting[cell] == 0; ) {
        done++;
        int step = choices[cell];
        if (step < 0) {
          settleEnd(cell);
          break;
        }
        int next = cell + strides[step];
        accumulation[next] += ++accumulation[cell];
        waiting[next]--;
        cell = next;
      }
    }
    return done;
  }

  private void settleEnd(int cell) {
    if (choices[cell] == ROOT) {
      accumulation[cell]++;
    } else if (accumulation[cell] > 0) {
      throw new IllegalArgumentException(
          "a step enters " + grid.cellAt(cell) + ", which has no data");
    }
  }

  /** No step leaves a cycle, so the cells that still wait are exactly those on cycles. */
  private GridCycleException cycleAmong(byte[] waiting) {
    int start = 0;
    while (waiting[start] == 0) {
      start++;
    }
    int first = start;
    IntStream rest = IntStream.iterate(nextOf(first), cell -> cell != first, this::nextOf);
    return new GridCycleException(
        IntStream.concat(IntStream.of(first), rest).toArray(), grid.columns());
  }

  private int nextOf(int cell) {
    return cell + strides[choices[cell]];
  }

  /** Returns how many cells' paths run through {@code (row, column)}, its own included. */
  public int accumulation(int row, int column) {
    return accumulation[grid.indexOf(row, column)];
  }

  /** Returns a copy of every cell's accumulation, with 0 where there is no data. */
  public IntGrid accumulations() {
    return IntGrid.copyOf(grid.rows(), grid.columns(), accumulation);
  }

  /** Returns the cell that {@code cell} steps to, if it takes a step. */
  public Optional<Cell> next(Cell cell) {
    int index = grid.indexOf(cell);
    return choices[index] < 0 ? Optional.empty() : Optional.of(grid.cellAt(nextOf(index)));
  }

  /** Returns the cells from {@code start} to its root, both included; none if it has no data. */
  public List<Cell> pathFrom(Cell start) {
    int cell = grid.indexOf(start);
    if (choices[cell] == NO_DATA) {
      return List.of();
    }
    IntStream.Builder path = IntStream.builder().add(cell);
    while (choices[cell] != ROOT) {
      cell = nextOf(cell);
      path.add(cell);
    }
    return new CellList(path.build().toArray(), grid.columns());
  }
}
