package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.dp.grid.GridTable;
import dev.solvekit.dp.order.DoubleKeys;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;

/**
 * A value for each cell, worked out when it is first needed and then kept.
 *
 * <pre>{@code
 * IntGrid heights = IntGrid.parse("9 8 7\n6 5 4\n3 2 1");
 * DpTable<BigInteger> ways = GridDp.over(heights).descending().to(Cell.of(2, 2)).pathCounts();
 * BigInteger fromHut = ways.get(Cell.of(1, 1));  // visits only what lies below the hut
 * BigInteger fromPeak = ways.get(Cell.of(0, 0)); // and this, only what is still unknown
 * }</pre>
 *
 * <p>All queries together take time linear in the states that they reach. The first one allocates
 * the whole table, eight bytes a state, and its budget pays for that. A query that stops or throws
 * leaves the table usable. Asking for a cell outside the grid, or for a recurrence's value at a
 * cell without data, throws {@link IllegalArgumentException}.
 *
 * <p>Not thread-safe, until {@link #fill} has finished: then any number of threads may {@code get}
 * that layer's cells without a budget.
 *
 * @param <T> the value of a state
 */
public sealed class DpTable<T> permits DpTable.OfLong, DpTable.OfDouble {
  final GridTable table;
  final int layer;
  private final IntFunction<T> values;

  DpTable(GridTable table, int layer, IntFunction<T> values) {
    this.table = table;
    this.layer = table.checkLayer(layer);
    this.values = values;
  }

  /** Returns a view of another layer of this table, which itself starts as a view of layer 0. */
  public DpTable<T> layer(int layer) {
    return new DpTable<>(table, layer, values);
  }

  /**
   * Returns the value at {@code cell}.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public final T get(Cell cell) {
    return values.apply(require(cell.row(), cell.column()));
  }

  /** Returns the value at {@code cell}, unless the budget runs out first. */
  public final Outcome<T> get(Cell cell, Budget budget) {
    int state = table.stateOf(cell.row(), cell.column(), layer);
    return table.solve(state, budget, meter -> Outcome.solved(values.apply(state)));
  }

  /** Works out every cell that has data, and returns their number. */
  public final Count fill() {
    return fill(Budget.unlimited());
  }

  /** Works out every cell that has data, and returns how many are known when it ends. */
  public final Count fill(Budget budget) {
    return table.fill(layer, budget);
  }

  final int require(int row, int column) {
    return table.require(table.stateOf(row, column, layer));
  }

  /** Finds the first state of the layer with the greatest {@code key}. */
  final Outcome<DpEntry<Cell, T>> extreme(Budget budget, IntToLongFunction key) {
    return table.solveLayer(layer, budget, meter -> {
      OptionalInt best = table.firstGreatest(layer, key);
      return best.isEmpty()
          ? Outcome.impossible()
          : Outcome.solved(
              new DpEntry<>(table.cellOf(best.getAsInt()), values.apply(best.getAsInt())));
    });
  }

  /** A table that can be read without boxing. */
  public static final class OfLong extends DpTable<Long> {
    private final IntToLongFunction longs;
    private final LongBinaryOperator plus;

    OfLong(GridTable table, int layer, IntToLongFunction longs, LongBinaryOperator plus) {
      super(table, layer, longs::applyAsLong);
      this.longs = longs;
      this.plus = plus;
    }

    @Override
    public OfLong layer(int layer) {
      return new OfLong(table, layer, longs, plus);
    }

    /** Returns the value at {@code (row, column)}. */
    public long getLong(int row, int column) {
      return longs.applyAsLong(require(row, column));
    }

    /**
     * Returns the layer's greatest value, at the first cell that has it. Some cell must have data.
     */
    public DpEntry<Cell, Long> greatest() {
      return greatest(Budget.unlimited()).orElseThrow();
    }

    /** Returns the layer's greatest value; it is impossible if no cell has data. */
    public Outcome<DpEntry<Cell, Long>> greatest(Budget budget) {
      return extreme(budget, state -> longs.applyAsLong(state));
    }

    /** Returns the layer's least value, at the first cell that has it. Some cell must have data. */
    public DpEntry<Cell, Long> least() {
      return least(Budget.unlimited()).orElseThrow();
    }

    /** Returns the layer's least value; it is impossible if no cell has data. */
    public Outcome<DpEntry<Cell, Long>> least(Budget budget) {
      return extreme(budget, state -> ~longs.applyAsLong(state));
    }

    /**
     * Returns the sum over the layer's cells with data. It is modular or saturated if the table is.
     *
     * @throws ArithmeticException if it is neither, and passes a {@code long}
     */
    public long sum() {
      return sum(Budget.unlimited()).orElseThrow();
    }

    /** Returns the sum over the layer, unless the budget runs out first. */
    public Outcome<Long> sum(Budget budget) {
      return table.solveLayer(
          layer,
          budget,
          meter -> Outcome.solved(table.statesOf(layer).mapToLong(longs).reduce(0, plus)));
    }

    /**
     * Returns the layer as a grid, with 0 where there is no data. To work it out under a budget,
     * {@link #fill(Budget)} it first.
     *
     * @throws ArithmeticException if a value does not fit an {@code int}
     */
    public IntGrid toGrid() {
      fill().orElseThrow();
      return IntGrid.generate(table.grid().rows(), table.grid().columns(), (row, column) -> {
        int state = table.stateOf(row, column, layer);
        long value = table.hasData(state) ? longs.applyAsLong(state) : 0;
        if (value != (int) value) {
          throw new ArithmeticException(
              value + " at " + table.cellOf(state) + " does not fit 32 bits");
        }
        return (int) value;
      });
    }
  }

  /**
   * A table that can be read without boxing. Its values are ordered as by {@link Double#compare}.
   */
  public static final class OfDouble extends DpTable<Double> {
    private final IntToDoubleFunction doubles;

    OfDouble(GridTable table, int layer, IntToDoubleFunction doubles) {
      super(table, layer, doubles::applyAsDouble);
      this.doubles = doubles;
    }

    @Override
    public OfDouble layer(int layer) {
      return new OfDouble(table, layer, doubles);
    }

    /** Returns the value at {@code (row, column)}. */
    public double getDouble(int row, int column) {
      return doubles.applyAsDouble(require(row, column));
    }

    /**
     * Returns the layer's greatest value, at the first cell that has it. Some cell must have data.
     */
    public DpEntry<Cell, Double> greatest() {
      return greatest(Budget.unlimited()).orElseThrow();
    }

    /** Returns the layer's greatest value; it is impossible if no cell has data. */
    public Outcome<DpEntry<Cell, Double>> greatest(Budget budget) {
      return extreme(budget, state -> DoubleKeys.of(doubles.applyAsDouble(state)));
    }

    /** Returns the layer's least value, at the first cell that has it. Some cell must have data. */
    public DpEntry<Cell, Double> least() {
      return least(Budget.unlimited()).orElseThrow();
    }

    /** Returns the layer's least value; it is impossible if no cell has data. */
    public Outcome<DpEntry<Cell, Double>> least(Budget budget) {
      return extreme(budget, state -> ~DoubleKeys.of(doubles.applyAsDouble(state)));
    }

    /** Returns the sum over the layer's cells with data. */
    public double sum() {
      return sum(Budget.unlimited()).orElseThrow();
    }

    /** Returns the sum over the layer, unless the budget runs out first. */
    public Outcome<Double> sum(Budget budget) {
      return table.solveLayer(
          layer,
          budget,
          meter -> Outcome.solved(table.statesOf(layer).mapToDouble(doubles).sum()));
    }
  }
}
