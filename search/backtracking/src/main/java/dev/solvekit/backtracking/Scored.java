package dev.solvekit.backtracking;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What was chosen, and its score. An array is compared and printed by its contents.
 *
 * <pre>{@code
 * Scored<int[]> best = Choices.combinations(5, 2).maximize(at -> at.stream().sum()).orElseThrow();
 * int[] chosen = best.chosen(); // [3, 4]
 * long score = best.score(); // 7
 * }</pre>
 *
 * @param <T> what was chosen
 */
public final class Scored<T> {
  private final T chosen;
  private final long score;

  private Scored(T chosen, long score) {
    this.chosen = requireNonNull(chosen);
    this.score = score;
  }

  /** Returns the pair. It suits {@link Backtracking#mapWithCost}. */
  public static <T> Scored<T> of(T chosen, long score) {
    return new Scored<>(chosen, score);
  }

  /** Returns what was chosen. */
  public T chosen() {
    return chosen;
  }

  /** Returns its score. */
  public long score() {
    return score;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scored<?> scored
        && score == scored.score
        && Objects.deepEquals(chosen, scored.chosen);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {chosen, score});
  }

  @Override
  public String toString() {
    String inBrackets = Arrays.deepToString(new Object[] {chosen});
    return inBrackets.substring(1, inBrackets.length() - 1) + " scores " + score;
  }
}
