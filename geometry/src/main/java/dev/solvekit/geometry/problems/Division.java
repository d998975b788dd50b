package dev.solvekit.geometry.problems;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.geometry.Region;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid divided into five districts: a tilted rectangle, and the four parts around it.
 *
 * <pre>
 *   1 1 1 2 2 2       top (1, 2)
 *   1 1 5 2 2 2       leftLength 1
 *   3 5 5 5 2 2       rightLength 2
 *   3 3 5 5 5 2
 *   3 3 3 5 4 4
 *   3 3 3 4 4 4
 * </pre>
 *
 * <p>Immutable.
 */
public final class Division {
  private final Cell top;
  private final int leftLength;
  private final int rightLength;
  private final List<Region> districts;
  private final List<Long> totals;

  Division(Cell top, int leftLength, int rightLength, List<Region> districts, List<Long> totals) {
    this.top = top;
    this.leftLength = leftLength;
    this.rightLength = rightLength;
    this.districts = districts;
    this.totals = totals;
  }

  /** Returns the top corner of district 5, counted from 0. */
  public Cell top() {
    return top;
  }

  /** Returns the steps from the top corner down to the left one, at least 1. */
  public int leftLength() {
    return leftLength;
  }

  /** Returns the steps from the top corner down to the right one, at least 1. */
  public int rightLength() {
    return rightLength;
  }

  /** Returns the cells of districts 1 to 5, in that order. */
  public List<Region> districts() {
    return districts;
  }

  /** Returns the populations of districts 1 to 5, in that order. */
  public List<Long> totals() {
    return totals;
  }

  /** Returns the largest total less the smallest. */
  public long gap() {
    return Collections.max(totals) - Collections.min(totals);
  }

  /**
   * Returns the district that holds {@code cell}, from 1 to 5.
   *
   * @throws IllegalArgumentException if it lies outside the grid
   */
  public int districtOf(Cell cell) {
    int index = 0;
    while (index < districts.size() && !districts.get(index).contains(cell)) {
      index++;
    }
    checkArgument(index < districts.size(), "cell %s is outside the grid", cell);
    return index + 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Division that
        && districts.equals(that.districts)
        && totals.equals(that.totals);
  }

  @Override
  public int hashCode() {
    return 31 * districts.hashCode() + totals.hashCode();
  }

  @Override
  public String toString() {
    return "Division[top " + top + ", lengths " + leftLength + " and " + rightLength + ", totals "
        + totals + "]";
  }
}
