package dev.solvekit.dp.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;

/** Works out the value of a state from those that its allowed steps lead to. */
public abstract class Evaluator {
  final GridCursor at;

  Evaluator(GridCursor at) {
    this.at = at;
  }

  /**
   * Returns the 64 bits to keep for the state in hand. It calls a user's code only through
   * {@code loop}. If the query ends before the state is closed, the same state may come again.
   */
  abstract long evaluate(GridCalls loop, Meter meter);

  /** Returns an object whose class says what code {@link #evaluate} runs. */
  Object callback() {
    return this;
  }

  /** Returns whether a state that reaches one of {@link Long#MAX_VALUE} may just be given that. */
  boolean endsAtMaxValue() {
    return false;
  }

  /** Makes room for whatever does not fit 64 bits a state. */
  void allocate(Memory memory) {}

  /** Lets go of a user's objects, and returns whether it keeps any. */
  boolean dropObjects() {
    return false;
  }
}
