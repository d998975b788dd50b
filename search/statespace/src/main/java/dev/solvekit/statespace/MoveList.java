package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.Memory;

/** Takes the moves of an {@link InPlacePuzzle}. Valid only during the call. */
public final class MoveList {
  /** A move takes two slots: the cost from the start, then {@code estimate << 32 | move}. */
  private static final int SLOTS = 2;

  private final Memory memory;
  private final boolean allowsFreeMoves;

  /** The moves within the bound that are still to be tried, at all depths. */
  private long[] stack;

  private int top;
  private long bound;
  private long leastExcess;
  private long costSoFar;
  private int depth;
  private int lastMove;

  MoveList(Memory memory, boolean allowsFreeMoves) {
    this.memory = memory;
    this.allowsFreeMoves = allowsFreeMoves;
    this.stack = memory.longs(256);
  }

  /** Returns the number of moves that have been made from the start. */
  public int depth() {
    return depth;
  }

  /**
   * Returns the move that was made last.
   *
   * @throws IllegalStateException at depth 0
   */
  public int lastMove() {
    checkState(depth > 0, "no move has been made");
    return lastMove;
  }

  /** Adds a move that costs 1. {@code estimate} must never be more than the cost after it. */
  public void add(int move, int estimate) {
    add(move, estimate, 1);
  }

  /**
   * Adds a move at a cost above 0, or of 0 if {@linkplain IterativeDeepening#avoidingRepeats
   * repeats are avoided}.
   */
  public void add(int move, int estimate, int cost) {
    if (cost <= 0 || estimate < 0) {
      checkArgument(estimate >= 0, "negative estimate: %s", estimate);
      checkArgument(cost == 0, "negative cost: %s", cost);
      checkArgument(allowsFreeMoves, "a move that costs 0 needs avoidingRepeats()");
    }
    int at = top;
    if (at + SLOTS > stack.length) {
      stack = memory.ensure(stack, (long) at + SLOTS);
    }
    // Under 2^31 moves of under 2^31 each: no sum here can overflow.
    long after = costSoFar + cost;
    stack[at] = after;
    stack[at + 1] = ((long) estimate << Integer.SIZE) | Integer.toUnsignedLong(move);
    // Whether a move fits the bound cannot be predicted, so this has no branch: the excess is
    // negative if it does, and then keeps the move and is left out of the minimum.
    long excess = after + estimate - bound - 1;
    top = at + SLOTS * (int) (excess >>> 63);
    leastExcess = Math.min(leastExcess, (excess | (excess >> 63)) & Long.MAX_VALUE);
  }

  void startPass(long newBound) {
    bound = newBound;
    leastExcess = Long.MAX_VALUE;
    top = 0;
    costSoFar = 0;
    depth = 0;
  }

  /** Returns the least total that was beyond the bound, or {@code Long.MAX_VALUE} if none was. */
  long nextBound() {
    return leastExcess == Long.MAX_VALUE ? Long.MAX_VALUE : bound + 1 + leastExcess;
  }

  int top() {
    return top;
  }

  /** Takes the last move off the stack, to be made as move number {@code newDepth}. */
  int pop(int newDepth) {
    top -= SLOTS;
    costSoFar = stack[top];
    lastMove = (int) stack[top + 1];
    depth = newDepth;
    return lastMove;
  }

  /** Returns whether the move that was just taken off came with an estimate of 0. */
  boolean maySolve() {
    return stack[top + 1] >>> Integer.SIZE == 0;
  }

  long costSoFar() {
    return costSoFar;
  }
}
