package dev.solvekit.dp.states;

import dev.solvekit.core.internal.LoopCopies;
import java.lang.invoke.MethodHandles;

/** What a table asks of {@link PullLoop}, {@link PushLoop} and each of their copies. */
interface StateLoop {
  /**
   * Works out so many states, from the cursor's on, and leaves the cursor anywhere. Those of an
   * inner {@code shape} are all in one line.
   */
  void sweep(StateCursor cursor, LoopShape shape, int states);

  /** The loops of a recurrence that pulls. */
  interface Pulling extends StateLoop {
    LoopCopies<Pulling> COPIES =
        new LoopCopies<>(MethodHandles.lookup(), Pulling.class, new PullLoop());

    /** Returns a view of this class for a memo. */
    Pulling memoizing(StateCursor cursor, LoopShape shape, MemoLoops loops);

    /**
     * Opens {@code state} on top of {@code floor} others, unless it is open, and works until it is
     * closed; a stand-in makes only one attempt. That is within {@code nesting} calls of the
     * recurrence, and begins with the top state, whose last three numbers are given.
     */
    void workOut(int state, int floor, int nesting, int a, int b, int c);
  }

  /** The loops of a recurrence that pushes. */
  interface Pushing extends StateLoop {
    LoopCopies<Pushing> COPIES =
        new LoopCopies<>(MethodHandles.lookup(), Pushing.class, new PushLoop());

    /** Tells the cursor's explorer where each move from its state leads. */
    void explore(StateCursor cursor, LoopShape shape);
  }
}
