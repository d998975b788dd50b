package dev.solvekit.examples;

import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.PermutationGroup;
import java.util.List;
import java.util.stream.IntStream;

/** What the two ways of riffling a deck of 52 cards perfectly can and cannot do. */
public final class PerfectShuffles {
  private PerfectShuffles() {}

  public static void main(String[] arguments) {
    Permutation out = Permutation.of(
        IntStream.range(0, 52).map(card -> card % 26 * 2 + card / 26).toArray());
    Permutation in = Permutation.of(
        IntStream.range(0, 52).map(card -> card % 26 * 2 + 1 - card / 26).toArray());
    System.out.println("Out-shuffles restore the deck after " + out.order());
    System.out.println("In-shuffles restore the deck after " + in.order());

    PermutationGroup both = PermutationGroup.generatedBy(List.of(out, in));
    System.out.println("Orders that they reach together: " + both.order());
    System.out.println("Can they swap the top two? " + both.contains(Permutation.parse("(0 1)")));
  }
}
