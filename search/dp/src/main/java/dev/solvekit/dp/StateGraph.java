package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.dp.grid.GridRules;
import dev.solvekit.dp.grid.StepOffsets;

/**
 * The {@link GridRules} as a graph that is never stored. State {@code layer * cellCount + index} is
 * the cell that has that index, in that layer. Not thread-safe.
 */
final class StateGraph {
  private static final int NO_GOAL = -1;

  private final GridRules rules;
  private final IntGrid grid;
  private final DpStep view;
  private final int goal;
  private final boolean isLayered;
  private final boolean hasStepRules;
  private final AllowedSteps allowed;

  private final StepOffsets offsets;
  private final int[] strides;

  StateGraph(GridRules rules) {
    this.rules = rules;
    this.grid = rules.grid;
    this.view = new DpStep(grid, rules.steps);
    this.goal = rules.goal == null ? NO_GOAL : stateOf(rules.goal.row(), rules.goal.column(), 0);
    this.isLayered = rules.layerRule != null;
    this.hasStepRules = isLayered || rules.stepRule != null;
    this.offsets = new StepOffsets(grid, rules.steps);
    this.strides = offsets.strides;
    this.allowed = new AllowedSteps(rules, offsets, goal);
  }

  IntGrid grid() {
    return grid;
  }

  int goal() {
    return goal;
  }

  int stepCount() {
    return strides.length;
  }

  int stateCount() {
    return grid.cellCount() * rules.layers;
  }

  int checkLayer(int layer) {
    checkArgument(
        layer >= 0 && layer < rules.layers, "layer %s is outside 0 to %s", layer, rules.layers - 1);
    return layer;
  }

  /** Returns the state of a cell that a caller named, which must be on the grid. */
  int stateOf(int row, int column, int layer) {
    return layer * grid.cellCount() + grid.indexOf(row, column);
  }

  /** Returns a state at which a recurrence has a value, and refuses any other. */
  int checkData(int state) {
    if (!hasData(cellOf(state))) {
      throw new IllegalArgumentException("cell " + grid.cellAt(cellOf(state)) + " has no data");
    }
    return state;
  }

  int cellOf(int state) {
    return isLayered ? state % grid.cellCount() : state;
  }

  boolean hasData(int cell) {
    return rules.noData == null || !rules.noData.get(cell);
  }

  /** Returns whether a path may stop at a state that allows no step. */
  boolean isEnd(int state) {
    return goal == NO_GOAL || cellOf(state) == goal;
  }

  long rowChangingSteps() {
    return offsets.rowChanging();
  }

  DpStep view(int state, int step) {
    return view.moveTo(state, step);
  }

  void allocate(Memory memory) {
    allowed.allocate(memory);
  }

  /** Asks the rules about the steps of a state, so that {@link #stepsFrom} knows them. */
  void explore(int state) {
    allowed.prepare(state);
    if (hasStepRules) {
      applyStepRules(state);
    }
  }

  /** Returns the allowed steps of a state that has been {@linkplain #explore explored}. */
  long stepsFrom(int state) {
    return allowed.get(state);
  }

  /** Returns whether a step has one stride everywhere, and exploring a state only adds steps. */
  boolean allowsRuns() {
    return !hasStepRules;
  }

  /** Returns how far {@code step} moves a state that stays in its layer. */
  int stride(int step) {
    return strides[step];
  }

  /** Returns the state that an allowed step leads to. */
  int target(int state, int step) {
    return (isLayered ? inNextLayer(state, step) : state) + strides[step];
  }

  private int inNextLayer(int state, int step) {
    return nextLayer(state, step) * grid.cellCount() + cellOf(state);
  }

  private int nextLayer(int state, int step) {
    return rules.layerRule == null ? 0 : rules.layerRule.applyAsInt(view(state, step));
  }

  private void applyStepRules(int state) {
    long steps = 0;
    for (long left = allowed.get(state); left != 0; left = rest(left)) {
      if (rules.stepRule == null || rules.stepRule.test(view(state, first(left)))) {
        int layer = nextLayer(state, first(left));
        steps |= layer >= 0 && layer < rules.layers ? Long.lowestOneBit(left) : 0;
      }
    }
    allowed.set(state, steps);
  }
}
