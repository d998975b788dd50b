package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

/**
 * One of the few small numbers that make up a state, with its range: a heading, the keys held, a
 * position in a string. A search or a recurrence that is told its axes keeps its states in flat
 * arrays.
 *
 * <pre>{@code
 * Axis seen = Axis.subsetsOf(12).named("seen");
 * Axis city = Axis.below(12).named("city");
 * int states = seen.size() * city.size(); // 49152
 * }</pre>
 *
 * <p>A callback reads a state's number by {@code at.get(city)}. An axis is a variable, so it equals
 * only itself: two of one range are two numbers. Immutable and thread-safe.
 */
public final class Axis {
  private static final int MAX_ELEMENTS = 30;

  private final String name;
  private final int min;
  private final int size;

  private Axis(String name, int min, int size) {
    this.name = name;
    this.min = min;
    this.size = size;
  }

  /** Returns an axis from 0 to {@code size - 1}. */
  public static Axis below(int size) {
    checkArgument(size >= 1, "the size of an axis must be at least 1, not %s", size);
    return new Axis("axis", 0, size);
  }

  /** Returns an axis from {@code min} to {@code max}, both included. */
  public static Axis between(int min, int max) {
    long size = (long) max - min + 1;
    checkArgument(
        size >= 1 && size <= Integer.MAX_VALUE,
        "an axis has from 1 to %s values, not those from %s to %s",
        Integer.MAX_VALUE,
        min,
        max);
    return new Axis("axis", min, (int) size);
  }

  /**
   * Returns an axis whose values are the sets of up to 30 {@code elements}: bit {@code i} says
   * whether element {@code i} is in. {@link #max} is the set of all.
   */
  public static Axis subsetsOf(int elements) {
    checkArgument(
        elements >= 0 && elements <= MAX_ELEMENTS,
        "an axis holds the subsets of 0 to %s elements, not %s",
        MAX_ELEMENTS,
        elements);
    return below(1 << elements);
  }

  /** Returns a new axis of this range, which messages call {@code name}. */
  public Axis named(String name) {
    return new Axis(requireNonNull(name), min, size);
  }

  /** Returns the least value. */
  public int min() {
    return min;
  }

  /** Returns the greatest value. */
  public int max() {
    return min + size - 1;
  }

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns whether {@code value} is in the range. */
  public boolean contains(int value) {
    return value >= min && value <= max();
  }

  /** Returns the name and the range, as in {@code city 0..11}. */
  @Override
  public String toString() {
    return name + " " + min + ".." + max();
  }
}
