package dev.solvekit.simulation.problems;

import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;

/**
 * The Skewb, in the WCA's notation. {@code R U L B} turn the half at the corner DRB, ULB, DLF or
 * DBL, clockwise as seen from it. The corner URF never moves.
 *
 * <pre>{@code
 * PermutationPuzzle skewb = Skewb.definition();
 * List<String> moves = skewb.solver().shortest(skewb.solved().apply("R U' B L")).orElseThrow();
 * }</pre>
 *
 * <p>The set {@code CENTRE} has the places U, R, F, D, L and B, and {@code CORNER} has URF, UFL,
 * ULB, UBR, DFR, DLF, DRB and DBL. A corner's orientation is how far clockwise its U or D sticker
 * lies from the U or D face: a move adds 1 to the corner that it turns about, and 2 to the others.
 */
public final class Skewb {
  private static final PermutationPuzzle DEFINITION = PermutationPuzzle.named("Skewb")
      .set("CORNER", 8, 3)
      .set("CENTRE", 6, 1)
      .move("R", "CORNER", Permutation.parse("(3 7 4)"), 0, 0, 0, 2, 2, 0, 1, 2)
      .move("R", "CENTRE", Permutation.parse("(3 1 5)"))
      .move("U", "CORNER", Permutation.parse("(7 3 1)"), 0, 2, 1, 2, 0, 0, 0, 2)
      .move("U", "CENTRE", Permutation.parse("(0 4 5)"))
      .move("L", "CORNER", Permutation.parse("(1 4 7)"), 0, 2, 0, 0, 2, 1, 0, 2)
      .move("L", "CENTRE", Permutation.parse("(3 4 2)"))
      .move("B", "CORNER", Permutation.parse("(2 5 6)"), 0, 0, 2, 0, 0, 2, 2, 1)
      .move("B", "CENTRE", Permutation.parse("(3 5 4)"))
      .build();

  private Skewb() {}

  /** Returns the puzzle. */
  public static PermutationPuzzle definition() {
    return DEFINITION;
  }
}
