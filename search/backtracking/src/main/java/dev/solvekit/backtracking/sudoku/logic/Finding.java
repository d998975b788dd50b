package dev.solvekit.backtracking.sudoku.logic;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One use of a technique, in {@link Candidates}.
 *
 * @param pattern the candidates to look at
 * @param units the units to look in
 * @param links the inferences of a chain, each after those that it rests on
 * @param placed the candidate that is true, or {@link Candidates#NONE}
 * @param removed the candidates that are false
 * @param surcharge the tenths that this use is rated above the technique's simplest
 * @param reason the first half of a sentence, which ends "so" and the conclusion
 */
@SuppressWarnings("ArrayRecordComponent") // Findings are never compared.
public record Finding(
    int[] pattern,
    int[] units,
    List<Link> links,
    int placed,
    int[] removed,
    int surcharge,
    Function<Wording, String> reason) {
  /** Strong: if {@code from} is false, {@code to} is true. Weak: if it is true, the other false. */
  public record Link(int from, int to, boolean isStrong) {}

  private static final int[] NOTHING = {};

  static Finding placing(int placed, int[] pattern, Function<Wording, String> reason) {
    return new Finding(pattern, NOTHING, List.of(), placed, NOTHING, 0, reason);
  }

  static Finding removing(int[] removed, int[] pattern, Function<Wording, String> reason) {
    return new Finding(pattern, NOTHING, List.of(), Candidates.NONE, removed, 0, reason);
  }

  /** Returns the one with the lower surcharge, and of equals the first. */
  static @Nullable Finding simpler(@Nullable Finding first, @Nullable Finding second) {
    return first == null || (second != null && second.surcharge < first.surcharge) ? second : first;
  }

  Finding in(int... someUnits) {
    return new Finding(pattern, someUnits, links, placed, removed, surcharge, reason);
  }

  Finding linkedBy(List<Link> someLinks) {
    return new Finding(pattern, units, someLinks, placed, removed, surcharge, reason);
  }

  Finding plus(int tenths) {
    return new Finding(pattern, units, links, placed, removed, surcharge + tenths, reason);
  }

  /** Returns the reason and the conclusion, for a player. */
  public String sentence(Wording say) {
    return reason.apply(say) + ", so "
        + (placed == Candidates.NONE ? say.removal(removed) : say.candidate(placed));
  }
}
