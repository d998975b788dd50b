package dev.solvekit.dp.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.LazyTable;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** A value for each state of a grid that has data. */
public abstract class GridTable extends LazyTable {
  final GridCursor at;

  GridTable(GridCursor at) {
    this.at = at;
  }

  abstract boolean isKnown(int state);

  /** Works out the states with data from {@code from} to before {@code to}: one, or a layer. */
  public abstract void cover(int from, int to, Meter meter);

  public final IntGrid grid() {
    return at.grid;
  }

  public final boolean hasData(int state) {
    return at.hasData(state);
  }

  public final int checkLayer(int layer) {
    int layers = at.rules.layers;
    checkArgument(layer >= 0 && layer < layers, "layer %s is outside 0 to %s", layer, layers - 1);
    return layer;
  }

  /** Returns a state at which a recurrence has a value, and refuses any other. */
  public final int checkData(int state) {
    if (!hasData(state)) {
      throw new IllegalArgumentException("cell " + cellOf(state) + " has no data");
    }
    return state;
  }

  public final Cell cellOf(int state) {
    return at.grid.cellAt(at.cellOf(state));
  }

  /** Returns the state of a cell that a caller named, which must be on the grid. */
  public final int stateOf(int row, int column, int layer) {
    return layer * at.grid.cellCount() + at.grid.indexOf(row, column);
  }

  /** Makes sure, with no budget, that {@code state} is known if it has data, and returns it. */
  public final int require(int state) {
    if (isBusy() || (!isKnown(state) && hasData(state))) {
      solve(state, Budget.unlimited(), meter -> Outcome.solved(state)).orElseThrow();
    }
    return state;
  }

  /** Makes sure that {@code state} is known if it has data, and then asks for the answer. */
  public final <T> Outcome<T> solve(int state, Budget budget, Function<Meter, Outcome<T>> answer) {
    return query(budget, meter -> {
      cover(state, state + 1, meter);
      return answer.apply(meter);
    });
  }

  /** Works out a whole layer, and then asks for the answer. */
  public final <T> Outcome<T> solveLayer(
      int layer, Budget budget, Function<Meter, Outcome<T>> answer) {
    return query(budget, meter -> {
      coverLayer(layer, meter);
      return answer.apply(meter);
    });
  }

  /** Works out a whole layer, and counts the states of it that are known in the end. */
  public final Count fill(int layer, Budget budget) {
    Outcome<Boolean> filled = solveLayer(layer, budget, meter -> Outcome.solved(true));
    Count count = filled instanceof Outcome.Stopped<Boolean> stopped
        ? Count.atLeast(knownIn(layer), stopped.reason())
        : Count.exactly(knownIn(layer));
    return count.withWork(filled.work());
  }

  /** Returns the states of a layer that have data, in reading order. */
  public final IntStream statesOf(int layer) {
    int cells = at.grid.cellCount();
    return IntStream.range(layer * cells, (layer + 1) * cells).filter(this::hasData);
  }

  /** Returns the first state with data of a known layer whose {@code key} is greatest. */
  public final OptionalInt firstGreatest(int layer, IntToLongFunction key) {
    int cells = at.grid.cellCount();
    int best = -1;
    long greatest = Long.MIN_VALUE;
    for (int state = layer * cells; state < (layer + 1) * cells; state++) {
      if (hasData(state) && (best < 0 || key.applyAsLong(state) > greatest)) {
        best = state;
        greatest = key.applyAsLong(state);
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }

  private void coverLayer(int layer, Meter meter) {
    cover(layer * at.grid.cellCount(), (layer + 1) * at.grid.cellCount(), meter);
  }

  private int knownIn(int layer) {
    int known = 0;
    for (int cell = 0; cell < at.grid.cellCount(); cell++) {
      known += isKnown(layer * at.grid.cellCount() + cell) && hasData(cell) ? 1 : 0;
    }
    return known;
  }
}
