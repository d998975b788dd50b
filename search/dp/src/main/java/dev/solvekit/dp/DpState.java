package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.dp.grid.GridCursor;
import java.util.function.IntFunction;

/**
 * The state whose value a {@link Recurrence} is asked for. The states that its allowed steps lead
 * to have theirs already. A step is named by its place in the list given to {@link GridDp#steps}.
 *
 * <p>The engine reuses this object, so it is good only during the call that receives it.
 */
public abstract sealed class DpState {
  final GridCursor at;

  private DpState(GridCursor at) {
    this.at = at;
  }

  /** Returns this state's row. */
  public final int row() {
    return at.row;
  }

  /** Returns this state's column. */
  public final int column() {
    return at.column;
  }

  /** Returns this state's layer. */
  public final int layer() {
    return at.layer;
  }

  /** Returns the grid's value in this state's cell. */
  public final int gridValue() {
    return at.grid.get(at.cell);
  }

  /** Returns whether paths stop here: at the goal or, without one, where no step is allowed. */
  public final boolean isEnd() {
    return at.isEnd();
  }

  /** Returns whether {@code step} stays on cells with data and passes every rule. */
  public final boolean canTake(int step) {
    int count = at.offsets.strides.length;
    checkArgument(step >= 0 && step < count, "step %s is outside 0 to %s", step, count - 1);
    return (at.steps & (1L << step)) != 0;
  }

  final int checkAllowed(int step) {
    if (!canTake(step)) {
      throw new IllegalArgumentException("step " + step + " is not allowed from " + at.place());
    }
    return step;
  }

  /** A state of a recurrence over {@code long}. */
  public static final class OfLong extends DpState {
    OfLong(GridCursor at) {
      super(at);
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public long after(int step) {
      return at.valueAfter(checkAllowed(step));
    }

    /** Returns the value that {@code step} leads to, or {@code fallback} if it is not allowed. */
    public long afterOr(int step, long fallback) {
      return canTake(step) ? after(step) : fallback;
    }
  }

  /** A state of a recurrence over {@code double}. */
  public static final class OfDouble extends DpState {
    OfDouble(GridCursor at) {
      super(at);
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public double after(int step) {
      return Double.longBitsToDouble(at.valueAfter(checkAllowed(step)));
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

    OfObject(GridCursor at, IntFunction<T> values) {
      super(at);
      this.values = values;
    }

    /** Returns the value of the state that {@code step} leads to; the step must be allowed. */
    public T after(int step) {
      return values.apply(at.target(checkAllowed(step)));
    }

    /** Returns the value that {@code step} leads to, or {@code fallback} if it is not allowed. */
    public T afterOr(int step, T fallback) {
      return canTake(step) ? after(step) : fallback;
    }
  }
}
