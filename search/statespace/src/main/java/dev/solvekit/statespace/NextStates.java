package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.PackedMove;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the successors of one state of an {@link AxisSpace} or an {@link IntSpace}. A state is
 * written as one number for each axis, in the axes' order. With up to four axes nothing is
 * allocated. A move is labelled with its place among those that were added, from 0.
 *
 * <p>Valid only during the call that receives it.
 */
public final class NextStates {
  private static final String CLIPPED_HINT = "; if that is meant, clipped() passes over such moves";

  private final Ranking ranking;
  private final RankDigits digits;
  private final boolean isClipped;
  private final int arity;

  /* The least value and the size of the first four axes, as fields, which need no bounds check. */
  private final int min0;
  private final int min1;
  private final int min2;
  private final int min3;
  private final int size0;
  private final int size1;
  private final int size2;
  private final int size3;

  private final MoveBatch batch;

  /* The batch's own, while it is being filled. */
  private long[] moves = {};
  private long @Nullable [] costs;
  private int size;

  /** The index in the batch of the state that is being expanded. */
  int source;

  NextStates(Ranking ranking, boolean isClipped, MoveBatch batch) {
    this.ranking = ranking;
    digits = new RankDigits(ranking);
    this.isClipped = isClipped;
    this.batch = batch;
    List<Axis> axes = ranking.axes();
    arity = axes.size();
    min0 = axes.get(0).min();
    min1 = axes.get(1 % arity).min();
    min2 = axes.get(2 % arity).min();
    min3 = axes.get(3 % arity).min();
    size0 = axes.get(0).size();
    size1 = axes.get(1 % arity).size();
    size2 = axes.get(2 % arity).size();
    size3 = axes.get(3 % arity).size();
  }

  void begin() {
    size = 0;
    makeRoom();
  }

  void end() {
    batch.size = size;
  }

  boolean fills(MoveBatch other) {
    return batch == other;
  }

  /**
   * Returns the cost of the way to the state that is being expanded, for moves that depend on the
   * time. Getting there at less cost must never be worse.
   *
   * @throws IllegalStateException if the question counts moves, or asks for a bottleneck or for the
   *     k cheapest routes
   */
  public long costSoFar() {
    return batch.costBefore(source);
  }

  /** Adds a move that costs 1. */
  public void add(int first) {
    addAtCost(1, first);
  }

  /** Adds a move that costs 1. */
  public void add(int first, int second) {
    addAtCost(1, first, second);
  }

  /** Adds a move that costs 1. */
  public void add(int first, int second, int third) {
    addAtCost(1, first, second, third);
  }

  /** Adds a move that costs 1. */
  public void add(int first, int second, int third, int fourth) {
    addAtCost(1, first, second, third, fourth);
  }

  /** Adds a move that costs 1. */
  public void add(int... values) {
    addAtCost(1, values);
  }

  /** Adds a move that costs 1, to the state that differs from this one on {@code axis} alone. */
  public void addChanging(Axis axis, int value) {
    int place = ranking.placeOf(axis);
    if (axis.contains(value)) {
      int rank = batch.states[source];
      append(rank + (value - axis.min() - digits.at(place, rank)) * digits.stride(place).value, 1);
    } else if (!skips(arity)) {
      throw new IllegalArgumentException("a move to " + value + " leaves " + axis + CLIPPED_HINT);
    }
  }

  /** Adds a move at a cost of 0 or more. */
  public void addAtCost(long cost, int first) {
    int a = first - min0;
    if (arity == 1 && misfit(a, size0) >= 0) {
      append(a, cost);
    } else if (!skips(1)) {
      throw refusal(first);
    }
  }

  /** Adds a move at a cost of 0 or more. */
  public void addAtCost(long cost, int first, int second) {
    int a = first - min0;
    int b = second - min1;
    if (arity == 2 && (misfit(a, size0) | misfit(b, size1)) >= 0) {
      append(a * size1 + b, cost);
    } else if (!skips(2)) {
      throw refusal(first, second);
    }
  }

  /** Adds a move at a cost of 0 or more. */
  public void addAtCost(long cost, int first, int second, int third) {
    int a = first - min0;
    int b = second - min1;
    int c = third - min2;
    if (arity == 3 && (misfit(a, size0) | misfit(b, size1) | misfit(c, size2)) >= 0) {
      append((a * size1 + b) * size2 + c, cost);
    } else if (!skips(3)) {
      throw refusal(first, second, third);
    }
  }

  /** Adds a move at a cost of 0 or more. */
  public void addAtCost(long cost, int first, int second, int third, int fourth) {
    int a = first - min0;
    int b = second - min1;
    int c = third - min2;
    int d = fourth - min3;
    boolean isInside =
        (misfit(a, size0) | misfit(b, size1) | misfit(c, size2) | misfit(d, size3)) >= 0;
    if (arity == 4 && isInside) {
      append(((a * size1 + b) * size2 + c) * size3 + d, cost);
    } else if (!skips(4)) {
      throw refusal(first, second, third, fourth);
    }
  }

  /** Adds a move at a cost of 0 or more. */
  public void addAtCost(long cost, int... values) {
    boolean isInside = values.length == arity;
    int rank = 0;
    for (int place = 0; isInside && place < arity; place++) {
      Axis axis = ranking.axes().get(place);
      isInside = axis.contains(values[place]);
      rank = rank * axis.size() + values[place] - axis.min();
    }
    if (isInside) {
      append(rank, cost);
    } else if (!skips(values.length)) {
      throw refusal(values);
    }
  }

  /** Returns a negative number unless {@code 0 <= value < size}. */
  private static int misfit(int value, int size) {
    return value | (size - 1 - value);
  }

  private void append(int rank, long cost) {
    checkArgument(cost >= 0, "negative cost: %s", cost);
    int move = size;
    if (move == moves.length) {
      makeRoom();
    }
    moves[move] = PackedMove.of(source, rank, 0);
    if (costs != null) {
      costs[move] = cost;
    }
    size = move + 1;
  }

  private void makeRoom() {
    batch.ensure(size + 1L);
    moves = batch.moves;
    costs = batch.needsCosts ? batch.costs : null;
  }

  /** Returns whether a state outside the axes is passed over. In a replay it keeps its place. */
  private boolean skips(int valueCount) {
    if (isClipped && batch.isReplay()) {
      append(Graph.NONE, 0);
    }
    return isClipped && valueCount == arity;
  }

  private IllegalArgumentException refusal(int... values) {
    String move = "a move to " + Arrays.toString(values);
    return new IllegalArgumentException(
        values.length == arity
            ? move + " leaves " + ranking.axes() + CLIPPED_HINT
            : move + " needs one value for each of the axes " + ranking.axes()
                + "; addAtCost() takes a cost before them");
  }
}
