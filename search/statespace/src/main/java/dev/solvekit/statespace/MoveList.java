package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.Memory;
import java.util.List;
import java.util.stream.IntStream;

/** Takes the moves of an {@link InPlacePuzzle}. Valid only during the call. */
public final class MoveList {
  /*
   * This is also the stack of the search. It holds the moves that are made now, each followed by
   * those after it that fit the bound and are still to be tried. An entry is three slots:
   *
   *   | move | estimate after it, as ~estimate while the move is made | cost |
   */
  private static final int ESTIMATE = 1;
  private static final int COST = 2;
  private static final int SLOTS = 3;

  private final Memory memory;
  private final boolean allowsFreeMoves;
  private int[] stack;
  private int top;
  private int depth;
  private int lastMove;
  private int lastEstimate;

  /** The bound, less the cost of the moves that are made. */
  private long slack;

  private long leastExcess;

  MoveList(Memory memory, boolean allowsFreeMoves) {
    this.memory = memory;
    this.allowsFreeMoves = allowsFreeMoves;
    this.stack = memory.ints(128 * SLOTS);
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

  /**
   * Returns the estimate that the last move was added with, so that the puzzle need not keep it.
   *
   * @throws IllegalStateException at depth 0
   */
  public int lastEstimate() {
    checkState(depth > 0, "no move has been made");
    return lastEstimate;
  }

  /**
   * Returns the most that a move and the estimate after it may add up to, for the move to be tried
   * in this pass. Where estimates are costly, a puzzle can stop working one out once it is past
   * this.
   */
  public long slack() {
    return slack;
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
      checkUnusual(estimate, cost);
    }
    // There are under 2^31 moves of under 2^31 each, so no sum of costs can overflow.
    long excess = (long) cost + estimate - slack;
    if (excess <= 0) {
      push(move, estimate, cost);
    } else if (excess < leastExcess) {
      leastExcess = excess;
    }
  }

  private void checkUnusual(int estimate, int cost) {
    checkArgument(estimate >= 0, "negative estimate: %s", estimate);
    checkArgument(cost >= 0, "negative cost: %s", cost);
    checkArgument(allowsFreeMoves, "a move that costs 0 needs avoidingRepeats()");
  }

  private void push(int move, int estimate, int cost) {
    int at = top;
    if (at >= stack.length - SLOTS) {
      stack = memory.ensure(stack, at + 2L * SLOTS);
    }
    stack[at + COST] = cost;
    stack[at + ESTIMATE] = estimate;
    stack[at] = move;
    top = at + SLOTS;
  }

  void startPass(long bound) {
    slack = bound;
    leastExcess = Long.MAX_VALUE;
  }

  /** Returns by how little a move missed the bound, or {@code Long.MAX_VALUE} if none did. */
  long leastExcess() {
    return leastExcess;
  }

  int height() {
    return top;
  }

  boolean isTopMade() {
    return stack[top - SLOTS + ESTIMATE] < 0;
  }

  /** Books the top move as made, and returns it. */
  int make() {
    int at = top - SLOTS;
    lastMove = stack[at];
    lastEstimate = stack[at + ESTIMATE];
    stack[at + ESTIMATE] = ~lastEstimate;
    slack -= stack[at + COST];
    depth++;
    return lastMove;
  }

  /** Removes the top move, which is made, and returns it. */
  int unmake() {
    top -= SLOTS;
    slack += stack[top + COST];
    depth--;
    return stack[top];
  }

  /** Removes the top move, which is not made. */
  void skip() {
    top -= SLOTS;
  }

  List<Integer> movesMade() {
    return IntStream.iterate(0, at -> at < top, at -> at + SLOTS)
        .filter(at -> stack[at + ESTIMATE] < 0)
        .mapToObj(at -> stack[at])
        .toList();
  }
}
