package dev.solvekit.dp.grid;

import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.order.DepthFirst;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state in hand, and the values of all states. State {@code layer * cellCount + index} is the
 * cell that has that index, in that layer. A user's callbacks see it through their views.
 */
public final class GridCursor {
  static final int NO_GOAL = -1;

  public final GridRules rules;
  public final IntGrid grid;
  public final StepOffsets offsets;
  final int cellCount;
  final int goal;
  final boolean isLayered;
  private final DpStep stepView;
  final int columns;

  // A row is found by a multiplication and a shift (Granlund and Montgomery, "Division by invariant
  // integers using multiplication", 1994).
  private final long rowFactor;
  private final int rowShift;

  private final @Nullable BitGrid noData;

  /** Where each allowed step leads, if there are layers. */
  final int[] targets;

  final DepthFirst memo;

  public int state;
  public int cell;
  public int row;
  public int column;
  public int layer;

  /** The allowed steps, once a {@link GridLoop} has gathered them. */
  public long steps;

  /** The step that a rule or a cost is being asked about, and the values at its ends. */
  public int step;

  public int fromValue;
  public int toValue;

  public GridCursor(GridRules rules) {
    this.rules = rules;
    this.grid = rules.grid;
    this.offsets = new StepOffsets(grid, rules.steps);
    this.cellCount = grid.cellCount();
    this.columns = grid.columns();
    this.rowShift = Integer.SIZE - 1 + IntMath.log2(columns, RoundingMode.CEILING);
    this.rowFactor = LongMath.divide(1L << rowShift, columns, RoundingMode.CEILING);
    this.goal = rules.goalIndex();
    this.isLayered = rules.layerRule != null;
    this.noData = rules.noData;
    this.targets = new int[rules.steps.size()];
    this.memo = new DepthFirst(
        cycle -> rules.cycleError.apply(Arrays.stream(cycle).map(this::cellOf).toArray()));
    this.stepView = rules.newStepView.apply(this);
  }

  void moveTo(int state) {
    moveTo(state, isLayered);
  }

  /** Lets a caller for whom {@link #isLayered} is a constant say so. */
  void moveTo(int state, boolean isLayered) {
    this.state = state;
    cell = state;
    if (isLayered) {
      layer = state / cellCount;
      cell -= layer * cellCount;
    }
    row = rowOf(cell);
    column = cell - row * columns;
  }

  int rowOf(int cell) {
    return (int) ((cell * rowFactor) >>> rowShift);
  }

  /** Moves on a grid without layers, and need not divide. */
  void moveToCell(int row, int column) {
    this.row = row;
    this.column = column;
    cell = row * columns + column;
    state = cell;
  }

  DpStep viewOf(int step, int fromValue, int toValue) {
    this.step = step;
    this.fromValue = fromValue;
    this.toValue = toValue;
    return stepView;
  }

  /** Notes the target of a step, and returns whether there is such a layer. */
  boolean leadsTo(int step, int nextLayer, int nextCell) {
    targets[step] = nextLayer * cellCount + nextCell;
    return nextLayer >= 0 && nextLayer < rules.layers;
  }

  /** Returns the state that an allowed step leads to. */
  public int target(int step) {
    return isLayered ? targets[step] : state + offsets.strides[step];
  }

  /** Returns the bits of the state that an allowed step leads to. */
  public long valueAfter(int step) {
    return memo.valueOf(target(step));
  }

  /** Returns whether paths stop here: at the goal or, without one, where no step is allowed. */
  public boolean isEnd() {
    return steps == 0 && (goal == NO_GOAL || cell == goal);
  }

  int stateCount() {
    return cellCount * rules.layers;
  }

  int cellOf(int state) {
    return isLayered ? state % cellCount : state;
  }

  boolean hasData(int state) {
    return noData == null || !noData.get(cellOf(state));
  }

  /** Returns the cell in hand, for a message. */
  public Cell place() {
    return Cell.of(row, column);
  }
}
