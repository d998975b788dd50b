package dev.solvekit.dp;

import dev.solvekit.core.internal.Memory;
import java.util.stream.IntStream;

/**
 * The stack of a {@link Walk}: the open states from the root down, as <i>runs</i> of states that
 * are one stride apart. States 7, 8, 9, 19 are two runs:
 *
 * <pre>
 *   tip  stride  length
 *    19      10       1    the top
 *     9       1       3
 * </pre>
 */
final class OpenRuns {
  private static final int TIP = 0;
  private static final int STRIDE = 1;
  private static final int LENGTH = 2;
  private static final int FIELDS = 3;

  private static final int[] NO_RUNS = {};

  private int[] runs = NO_RUNS;

  /** Where the fields of the top run start. */
  private int top = -FIELDS;

  boolean isEmpty() {
    return top < 0;
  }

  /** Returns the state that was opened last. */
  int tip() {
    return runs[top + TIP];
  }

  int stride() {
    return runs[top + STRIDE];
  }

  int length() {
    return runs[top + LENGTH];
  }

  /** Starts a run at {@code state}. */
  void push(int state, int stride, Memory memory) {
    runs = memory.ensure(runs, top + 2L * FIELDS);
    top += FIELDS;
    runs[top + TIP] = state;
    runs[top + STRIDE] = stride;
    runs[top + LENGTH] = 1;
  }

  void extend(int states) {
    runs[top + TIP] += states * stride();
    runs[top + LENGTH] += states;
  }

  /** Takes states off the top run, and the run itself with its last. */
  void pop(int states) {
    extend(-states);
    if (length() == 0) {
      top -= FIELDS;
    }
  }

  /** Returns the open states from the root down. */
  IntStream states() {
    return IntStream.iterate(0, run -> run <= top, run -> run + FIELDS)
        .flatMap(run -> IntStream.rangeClosed(1 - runs[run + LENGTH], 0)
            .map(back -> runs[run + TIP] + back * runs[run + STRIDE]));
  }

  /** Frees the array of a stack that is empty. */
  void release(Memory memory) {
    memory.release(runs);
    runs = NO_RUNS;
  }
}
