package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import java.util.function.IntFunction;

/**
 * The state whose value a {@link Recurrence} is asked for. The states that its allowed steps lead
 * to have theirs already. A step is named by its place in the list given to {@link GridDp#steps}.
 *
 * <p>The engine reuses this object, so it is good only during the call that receives it.
 */
public abstract sealed class DpState {
  private final StateGraph graph;
  private int state;
  private long steps;
  private int row;
  private int column;
  private int layer;

  private DpState(StateGraph graph) {
    this.graph = graph;
  }

  final void moveTo(int state) {
    int cell = graph.cellOf(state);
    this.state = state;
    this.steps = graph.stepsFrom(state);
    this.layer = state == cell ? 0 : state / graph.grid().cellCount();
    this.row = cell / graph.grid().columns();
    this.column = cell - row * graph.grid().columns();
  }

  /** Returns this state's row. */
  public final int row() {
    return row;
  }

  /** Returns this state's column. */
  public final int column() {
    return column;
  }

  /** Returns this state's layer. */
  public final int layer() {
    return layer;
  }

  /** Returns the grid's value in this state's cell. */
  public final int gridValue() {
    return graph.grid().get(row, column);
  }

  /** Returns whether paths stop here: at the goal or, without one, where no step is allowed. */
  public final boolean isEnd() {
    return steps == 0 && graph.isEnd(state);
  }

  /** Returns whether {@code step} stays on cells with data and passes every rule. */
  public final boolean canTake(int step) {
    checkArgument(
        step >= 0 && step < graph.stepCount(),
        "step %s is outside 0 to %s",
        step,
        graph.stepCount() - 1);
    return (steps & (1L << step)) != 0;
  }

  final int target(int step) {
    if (!canTake(step)) {
      throw new IllegalArgumentException(
          "step " + step + " is not allowed from " + Cell.of(row, column));
    }
    return graph.target(state, step);
  }

  /** A state of a recurrence over {@code long}. */
  public static final class OfLong extends DpState {
    private final LongMemo memo;

    OfLong(LongMemo memo) {
      super(memo.graph);
      this.memo = memo;
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public long after(int step) {
      return memo.valueOf(target(step));
    }

    /** Returns the value that {@code step} leads to, or {@code fallback} if it is not allowed. */
    public long afterOr(int step, long fallback) {
      return canTake(step) ? after(step) : fallback;
    }
  }

  /** A state of a recurrence over {@code double}. */
  public static final class OfDouble extends DpState {
    private final LongMemo bits;

    OfDouble(LongMemo bits) {
      super(bits.graph);
      this.bits = bits;
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public double after(int step) {
      return Double.longBitsToDouble(bits.valueOf(target(step)));
    }

    /** Returns the value that {@code step} leads to, or {@code fallback} if it is not allowed. */
    public double afterOr(int step, double fallback) {
      return canTake(step) ? after(step) : fallback;
    }
  }

  /**
   * A state of a recurrence over objects.
   *
   * @param <T> the value of a state
   */
  public static final class OfObject<T> extends DpState {
    private final IntFunction<T> values;

    OfObject(StateGraph graph, IntFunction<T> values) {
      super(graph);
      this.values = values;
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public T after(int step) {
      return values.apply(target(step));
    }

    /** Returns the value that {@code step} leads to, or {@code fallback} if it is not allowed. */
    public T afterOr(int step, T fallback) {
      return canTake(step) ? after(step) : fallback;
    }
  }
}
