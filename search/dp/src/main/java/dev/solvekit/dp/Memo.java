package dev.solvekit.dp;

import dev.solvekit.core.internal.Memory;

/** Works out and keeps a value for each state, in the order that a {@link Walk} finds. */
interface Memo {
  /** Makes room for every state's value. Comes before the first batch. */
  void allocate(Memory memory);

  /**
   * Works out the first {@code count} of {@code states} in turn. Whatever their steps lead to has
   * been worked out by then. If this throws, the same states may come again.
   */
  void evaluate(int[] states, int count, Memory memory);

  /** Lets go of values that may have filled the heap, and returns whether it held such. */
  default boolean forgetValues() {
    return false;
  }

  /**
   * Returns the most states in a batch. Long batches keep the walk and the arithmetic in two tight
   * loops, but the budget is not looked at inside one, so a memo that calls a user's code asks for
   * 1.
   */
  default int batchSize() {
    return 256;
  }
}
