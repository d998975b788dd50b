package dev.solvekit.dp.states;

import dev.solvekit.dp.states.StateProblem.Kind;

/**
 * What a copy of a loop knows as constants, so that the JIT drops the code for all other cases. It
 * has no sizes but the {@code lanes}, so one copy serves a recurrence for inputs of any size.
 *
 * @param parameters how many numbers the callback takes after its view
 * @param middleStep 1 if the axis before the last ascends, and otherwise -1
 * @param lastStep the same for the last axis
 * @param isZeroBased whether every axis begins at 0
 * @param isInner whether the loop is given only states away from the table's border
 * @param lanes the size of the last axis if an inner loop writes its states out, and otherwise 0
 */
record LoopShape(
    Kind kind,
    boolean isModular,
    boolean isSwept,
    int parameters,
    int arity,
    int middleStep,
    int lastStep,
    boolean isZeroBased,
    boolean isInner,
    int lanes) {
  static final int MAX_LANES = 4;

  /** Returns the shape of the loop that can work out any state. */
  static LoopShape of(StateProblem problem) {
    StateOrder order = problem.order();
    return new LoopShape(
        problem.kind(),
        problem.modulus() != null,
        problem.isSwept(),
        problem.parameters(),
        order.arity,
        order.directions[Math.max(0, order.arity - 2)],
        order.directions[order.arity - 1],
        order.ranking.axes().stream().allMatch(axis -> axis.min() == 0),
        /* isInner= */ false,
        /* lanes= */ 0);
  }

  LoopShape inner(int lanes) {
    return new LoopShape(
        kind,
        isModular,
        isSwept,
        parameters,
        arity,
        middleStep,
        lastStep,
        isZeroBased,
        true,
        lanes);
  }

  boolean hasOptions() {
    return kind == Kind.LEAST || kind == Kind.GREATEST;
  }
}
