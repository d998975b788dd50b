package dev.solvekit.dp.order;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A memo of 64 bits a state, with the stack of the depth-first search that fills it in topological
 * order (Tarjan, "Edge-disjoint spanning trees and depth-first search", 1976). Its user tries the
 * {@link #top} state, and then opens a dependency that is missing, or closes the state with its
 * value. Opening and closing are a node each.
 *
 * <p>Invariant: the open states are those on the stack, and each depends on the one above it. So a
 * state that is opened twice lies on a cycle.
 *
 * <p>A state's mark and its value share one entry, so that a look at it reads memory once:
 *
 * <pre>
 *   0              unseen
 *   1 to 7         open, and postponed that many times less one
 *   anything else  closed, with the value entry ^ KEY
 * </pre>
 *
 * <p>The eight values that would look like marks are noted apart, should they ever come.
 */
public final class DepthFirst {
  /** What is missing when nothing is. */
  public static final int NONE = -1;

  private static final long UNSEEN = 0;
  private static final long OPEN = 1;
  private static final long MARKS = 7;

  /** No count, no {@code double} that arithmetic makes, and no likely {@code long} is near it. */
  static final long KEY = 0xFFF5_3A9D_1C6B_72E8L;

  private static final long[] NO_ENTRIES = {};
  private static final int[] NO_STATES = {};

  private final Function<int[], RuntimeException> cycleError;
  private long[] entries = NO_ENTRIES;
  private int[] stack = NO_STATES;
  private int depth;

  /** The closed states whose entries look like marks. */
  private @Nullable BitSet lookalikes;

  /** Takes what to throw for a cycle, in which each state depends on the next. */
  public DepthFirst(Function<int[], RuntimeException> cycleError) {
    this.cycleError = cycleError;
  }

  /** Makes room for the states, all unseen. */
  public void allocate(long states, Memory memory) {
    entries = memory.longs(states);
  }

  public boolean isAllocated() {
    return entries.length > 0;
  }

  /** Goes back to before {@link #allocate}. */
  public void clear() {
    entries = NO_ENTRIES;
    lookalikes = null;
  }

  public boolean isClosed(int state) {
    return !isMark(entries[state]) || (lookalikes != null && lookalikes.get(state));
  }

  /** Returns the value of a closed state. */
  public long valueOf(int state) {
    return entries[state] ^ KEY;
  }

  /** Gives a value to a state that is not on the stack, which closes it. */
  public void put(int state, long value) {
    if (isMark(value ^ KEY)) {
      lookalikes = lookalikes == null ? new BitSet() : lookalikes;
      lookalikes.set(state);
    }
    entries[state] = value ^ KEY;
  }

  public int depth() {
    return depth;
  }

  /** Returns the state that was opened last and is still open. */
  public int top() {
    return stack[depth - 1];
  }

  /**
   * Pays for some nodes, makes room for them, and returns how many. The search is sure to take that
   * many more, as each open state has yet to close.
   */
  public int nextNodes(Meter meter) {
    int nodes = meter.spendUpTo(depth);
    stack = meter.memory().ensure(stack, (long) depth + nodes);
    return nodes;
  }

  /** Pays for a node, and opens a state that is not closed. */
  public void open(int state, Meter meter) {
    meter.tick();
    if (depth == stack.length) {
      stack = meter.memory().ensure(stack, depth + 1L);
    }
    open(state);
  }

  /** Opens a state that is not closed, as one of the {@link #nextNodes}, and returns it. */
  public int open(int state) {
    if (entries[state] != UNSEEN) {
      throw cycleThrough(state);
    }
    entries[state] = OPEN;
    stack[depth++] = state;
    return state;
  }

  /** Closes the {@code top} state, whose node has been paid for, and returns the new top if any. */
  public int close(int top, long value) {
    put(top, value);
    return --depth == 0 ? NONE : stack[depth - 1];
  }

  /** Notes that the top state must wait, unless it has done so six times already. */
  public boolean postpone() {
    boolean isPatient = entries[top()] < MARKS;
    if (isPatient) {
      entries[top()]++;
    }
    return isPatient;
  }

  /** Makes the open states unseen again, and lets go of the stack. */
  public void abandon() {
    while (depth > 0) {
      entries[stack[--depth]] = UNSEEN;
    }
    stack = NO_STATES;
  }

  private static boolean isMark(long entry) {
    return (entry & ~MARKS) == 0;
  }

  private RuntimeException cycleThrough(int state) {
    return cycleError.apply(
        Arrays.stream(stack, 0, depth).dropWhile(other -> other != state).toArray());
  }
}
