package dev.solvekit.dp;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value of a table, with its place. Immutable.
 *
 * @param <P> a cell, or a state as one number for each axis
 * @param <T> the value
 */
public final class DpEntry<P, T> {
  private final P place;
  private final T value;

  DpEntry(P place, T value) {
    this.place = place;
    this.value = value;
  }

  /** Returns where the value stands. */
  public P place() {
    return place;
  }

  /** Returns the value. */
  public T value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DpEntry<?, ?> that
        && place.equals(that.place)
        && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hash(place, value);
  }

  @Override
  public String toString() {
    return value + " at " + place;
  }
}
