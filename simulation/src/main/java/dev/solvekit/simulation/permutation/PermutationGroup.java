package dev.solvekit.simulation.permutation;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.List;

/**
 * Everything that products of some permutations can make.
 *
 * <pre>{@code
 * List<Permutation> moves = List.of(Permutation.parse("(0 1 2)"), Permutation.parse("(1 2 3)"));
 * PermutationGroup group = PermutationGroup.generatedBy(moves);
 * group.order();                             // 12
 * group.contains(Permutation.parse("(0 1)")); // false
 * }</pre>
 *
 * <p>It is built by the Schreier-Sims method, which lists no members and is exact, not randomised.
 * For degree <i>n</i> that takes at worst O(<i>n</i><sup>5</sup>) time and O(<i>n</i><sup>3</sup>)
 * memory, and far less for a puzzle's moves. A node is one product of two permutations. Immutable
 * and thread-safe.
 */
public final class PermutationGroup {
  private final StabiliserChain chain;

  private PermutationGroup(StabiliserChain chain) {
    this.chain = chain;
  }

  /**
   * Returns the group of {@code generators}.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public static PermutationGroup generatedBy(List<Permutation> generators) {
    return generatedBy(generators, Budget.unlimited()).orElseThrow();
  }

  /** Returns the group of {@code generators}, unless the budget runs out first. */
  public static Outcome<PermutationGroup> generatedBy(List<Permutation> generators, Budget budget) {
    return Meter.run(
        budget,
        meter -> Outcome.solved(new PermutationGroup(new StabiliserChain(generators, meter))));
  }

  /** Returns the number of members. */
  public BigInteger order() {
    return chain.order();
  }

  /** Returns whether the generators can make {@code permutation}, in O(n<sup>2</sup>) time. */
  public boolean contains(Permutation permutation) {
    return chain.contains(permutation);
  }

  @Override
  public String toString() {
    return "a group of order " + order();
  }
}
