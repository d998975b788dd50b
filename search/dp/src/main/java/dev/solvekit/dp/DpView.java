package dev.solvekit.dp;

import dev.solvekit.core.Axis;

/**
 * What a recurrence of a {@link StateDp} sees: the state in hand, and a way to other states.
 * Another state is named by one number for each axis, in the axes' order.
 *
 * <p>The engine reuses this object, so it is good only during the call that receives it. Only the
 * engine implements these interfaces, so they may gain methods. They are not sealed because it
 * makes a class for each recurrence.
 */
public interface DpView {
  /** Returns the number that the state in hand has on {@code axis}. */
  int get(Axis axis);

  /** The view of a recurrence over {@code long}. */
  interface OfLong extends DpView {
    /** Returns the value of another state, which must be within the axes. */
    long value(int... state);

    /** The same for one axis, without an array. */
    long value(int a);

    /** The same for two axes. */
    long value(int a, int b);

    /** The same for three axes. */
    long value(int a, int b, int c);

    /** Returns the value of another state, or {@code fallback} if it is outside the axis. */
    long valueOr(int a, long fallback);

    /** The same for two axes. */
    long valueOr(int a, int b, long fallback);

    /** The same for three axes. */
    long valueOr(int a, int b, int c, long fallback);
  }

  /** The view of a recurrence over {@code double}. */
  interface OfDouble extends DpView {
    /** Returns the value of another state, which must be within the axes. */
    double doubleValue(int... state);

    /** Returns the value of another state, or {@code fallback} if it is outside the axis. */
    double doubleValueOr(int a, double fallback);

    /** The same for two axes. */
    double doubleValueOr(int a, int b, double fallback);

    /** The same for three axes. */
    double doubleValueOr(int a, int b, int c, double fallback);
  }

  /**
   * The view of a recurrence over objects.
   *
   * @param <T> the value of a state
   */
  interface OfObject<T> extends DpView {
    /** Returns the value of another state, which must be within the axes. */
    T value(int... state);

    /** Returns the value of another state, or {@code fallback} if it is outside the axis. */
    T valueOr(int a, T fallback);

    /** The same for two axes. */
    T valueOr(int a, int b, T fallback);

    /** The same for three axes. */
    T valueOr(int a, int b, int c, T fallback);
  }

  /**
   * The view of a recurrence that offers options, of which the engine takes the best. A state that
   * is left without one has no value: {@code valueOr} gives its fallback, and {@code value} throws.
   */
  interface Options extends OfLong, Offering<Options> {}

  /**
   * The calls that make up an option, as in {@code at.option(cost).plus(i - 1, j)}. An option is
   * withdrawn if it names a state that is outside the axes or has no value, so a recurrence needs
   * no infinity and no tests at the edges.
   *
   * @param <O> the {@link Options}, which each call returns. HotSpot forgets the class of a value
   *     that is returned as an interface, and would not inline the next call.
   */
  interface Offering<O> {
    /**
     * Offers an option that is worth {@code cost}, and whatever is then added to it. By itself it
     * is a base case.
     */
    O option(long cost);

    /**
     * Sets what a {@link DpPlan} calls the last option. Without it, the options of a state are
     * numbered from 0 as they are offered, the withdrawn ones included.
     */
    O label(int label);

    /** Adds the value of another state to the last option. */
    O plus(int... state);

    /** The same for one axis, without an array. */
    O plus(int a);

    /** The same for two axes. */
    O plus(int a, int b);

    /** The same for three axes. */
    O plus(int a, int b, int c);

    /** Subtracts the value of another state, such as what is left to a game's other player. */
    O minus(int... state);
  }

  /** The view of a recurrence that passes the total of the state in hand on to others. */
  interface Next extends DpView {
    /** Adds the total to another state. A move to a state outside the axes is left out. */
    void add(int... state);

    /** The same for one axis, without an array. */
    void add(int a);

    /** The same for two axes. */
    void add(int a, int b);

    /** The same for three axes. */
    void add(int a, int b, int c);

    /** Adds the total, times {@code factor}, to another state. */
    void addTimes(long factor, int... state);

    /** The same in a table of probabilities. */
    void addTimes(double factor, int... state);
  }
}
