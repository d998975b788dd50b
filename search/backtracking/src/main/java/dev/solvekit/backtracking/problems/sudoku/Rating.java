package dev.solvekit.backtracking.problems.sudoku;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How hard a puzzle is, with the steps that show it. Immutable and thread-safe. */
public final class Rating {
  private final List<LogicStep> steps;
  private final boolean isComplete;

  Rating(List<LogicStep> steps, boolean isComplete) {
    this.steps = steps;
    this.isComplete = isComplete;
  }

  /**
   * Returns the rating of the hardest step, or 0 if there are no steps. Unless they are
   * {@linkplain #isComplete complete}, the puzzle is harder than that.
   */
  public double value() {
    return hardest().map(LogicStep::rating).orElse(0.0);
  }

  /** Returns whether the steps fill the grid. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Returns the first of the steps that are rated highest. */
  public Optional<LogicStep> hardest() {
    return steps.stream().max(Comparator.comparingDouble(LogicStep::rating));
  }

  /** Returns the steps in order. {@link PencilMarks#after} replays them. */
  public List<LogicStep> steps() {
    return steps;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rating that
        && isComplete == that.isComplete
        && steps.equals(that.steps);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  /** Returns, for example, {@code 4.2 XY-wing}; or {@code 8.3+ search} if logic ran out. */
  @Override
  public String toString() {
    String name = hardest().map(step -> step.technique().toString()).orElse("solved");
    return value() + (isComplete ? " " + name : "+ search");
  }
}
