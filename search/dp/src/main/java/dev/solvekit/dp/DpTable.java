package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/**
 * A value for each cell, worked out when it is first needed and then kept.
 *
 * <pre>{@code
 * DpTable<BigInteger> ways = GridDp.over(heights).descending().to(valley).pathCounts();
 * BigInteger fromPeak = ways.get(peak); // visits only what lies below the peak
 * BigInteger fromHut = ways.get(hut);   // and this, only what is still unknown
 * }</pre>
 *
 * <p>All queries together take time linear in the states that they reach. The first one allocates
 * the whole table, about ten bytes a state, and its budget pays for that. A query that stops or
 * throws leaves the table usable. Asking for a cell outside the grid, or for a recurrence's value
 * at a cell without data, throws {@link IllegalArgumentException}.
 *
 * <p>Not thread-safe, until {@link #fill} has finished: then any number of threads may {@code get}
 * that layer's cells without a budget.
 *
 * @param <T> the value of a state
 */
public sealed class DpTable<T> permits DpTable.OfLong, DpTable.OfDouble {
  final Filler filler;
  final int layer;
  private final IntFunction<T> values;

  DpTable(Filler filler, int layer, IntFunction<T> values) {
    this.filler = filler;
    this.layer = filler.graph.checkLayer(layer);
    this.values = values;
  }

  /** Returns a view of another layer of this table, which itself starts as a view of layer 0. */
  public DpTable<T> layer(int layer) {
    return new DpTable<>(filler, layer, values);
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
    int state = filler.graph.stateOf(cell.row(), cell.column(), layer);
    return filler.solve(state, budget, meter -> Outcome.solved(values.apply(state)));
  }

  /** Works out every cell that has data, and returns their number. */
  public final Count fill() {
    return fill(Budget.unlimited());
  }

  /** Works out every cell that has data, and returns how many are known when it ends. */
  public final Count fill(Budget budget) {
    return filler.fill(layer, budget);
  }

  final int require(int row, int column) {
    return filler.require(filler.graph.stateOf(row, column, layer));
  }

  /** A table that can be read without boxing. */
  public static final class OfLong extends DpTable<Long> {
    private final IntToLongFunction longs;

    OfLong(Filler filler, int layer, IntToLongFunction longs) {
      super(filler, layer, longs::applyAsLong);
      this.longs = longs;
    }

    @Override
    public OfLong layer(int layer) {
      return new OfLong(filler, layer, longs);
    }

    /** Returns the value at {@code (row, column)}. */
    public long getLong(int row, int column) {
      return longs.applyAsLong(require(row, column));
    }
  }

  /** A table that can be read without boxing. */
  public static final class OfDouble extends DpTable<Double> {
    private final IntToLongFunction bits;

    OfDouble(Filler filler, int layer, IntToLongFunction bits) {
      super(filler, layer, state -> Double.longBitsToDouble(bits.applyAsLong(state)));
      this.bits = bits;
    }

    @Override
    public OfDouble layer(int layer) {
      return new OfDouble(filler, layer, bits);
    }

    /** Returns the value at {@code (row, column)}. */
    public double getDouble(int row, int column) {
      return Double.longBitsToDouble(bits.applyAsLong(require(row, column)));
    }
  }
}
