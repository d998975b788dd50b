package dev.solvekit.examples.recipes;

import static dev.solvekit.unionfind.DifferenceDisjointSets.Verdict.CONTRADICTED;

import dev.solvekit.unionfind.DifferenceDisjointSets;

/**
 * Each of {@code animals} animals, numbered from 0, is of one of three kinds: the first kind eats
 * the second, the second the third and the third the first. The statement {0, a, b} says that a and
 * b are of the same kind, and {1, a, b} that a eats b; a may equal b. Taken in order, a statement
 * is accepted if it can be true together with all those accepted before. Returns how many are not.
 */
public final class FoodChain {
  private FoodChain() {}

  public static long solve(int animals, int[][] statements) {
    DifferenceDisjointSets kinds = DifferenceDisjointSets.createModulo(animals, 3);
    long rejected = 0;
    for (int[] said : statements) {
      rejected += kinds.union(said[2], said[1], said[0]) == CONTRADICTED ? 1 : 0;
    }
    return rejected;
  }
}
