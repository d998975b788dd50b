package dev.solvekit.backtracking;

import dev.solvekit.backtracking.constraints.Variables;
import dev.solvekit.core.Axis;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value for each variable: a solution of {@link Constraints}. Immutable and thread-safe, but for
 * the one that {@link Constraints#where} shows to its rule, which is reused.
 */
public final class Assignment {
  private final Variables variables;
  private final int[] values;

  Assignment(Variables variables, int[] values) {
    this.variables = variables;
    this.values = values;
  }

  /**
   * Returns the value of {@code variable}.
   *
   * @throws IllegalArgumentException if it is not one of the variables
   */
  public int get(Axis variable) {
    return values[variables.numberOf(variable)];
  }

  /** Returns the values of {@code some}, in their order. */
  public int[] get(List<Axis> some) {
    return some.stream().mapToInt(this::get).toArray();
  }

  /** Returns the values of all the variables, in the order in which they were given. */
  public int[] toArray() {
    return values.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Assignment assignment
        && Arrays.equals(values, assignment.values)
        && variables.axes().equals(assignment.variables.axes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
