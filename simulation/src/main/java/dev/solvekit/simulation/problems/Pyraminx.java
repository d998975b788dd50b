package dev.solvekit.simulation.problems;

import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import java.util.Locale;

/**
 * The Pyraminx, in the WCA's notation. {@code U L R B} turn two layers at the upper, left, right or
 * back corner, clockwise as seen from it, and {@code u l r b} only its tip.
 *
 * <pre>{@code
 * PermutationPuzzle pyraminx = Pyraminx.definition();
 * List<String> moves = pyraminx.solver().shortest(pyraminx.solved().apply("U L' b R")).orElseThrow();
 * }</pre>
 *
 * <p>The set {@code EDGE} has the places UL, UR, UB, LR, LB and RB, named by the corners at their
 * ends; an edge is flipped if its first end lies at the place's second. {@code CENTRE} and
 * {@code TIP} have U, L, R and B, and count clockwise turns.
 */
public final class Pyraminx {
  private static final PermutationPuzzle DEFINITION = define();

  private Pyraminx() {}

  /** Returns the puzzle, with its tips. */
  public static PermutationPuzzle definition() {
    return DEFINITION;
  }

  private static PermutationPuzzle define() {
    PermutationPuzzle.Builder puzzle = PermutationPuzzle.named("Pyraminx")
        .set("EDGE", 6, 2)
        .set("CENTRE", 4, 3)
        .set("TIP", 4, 3)
        .move("U", "EDGE", Permutation.parse("(0 2 1)"))
        .move("L", "EDGE", Permutation.parse("(0 3 4)"), 1, 0, 0, 0, 1, 0)
        .move("R", "EDGE", Permutation.parse("(1 5 3)"), 0, 1, 0, 0, 0, 1)
        .move("B", "EDGE", Permutation.parse("(2 4 5)"));
    for (int corner = 0; corner < 4; corner++) {
      String name = "ULRB".substring(corner, corner + 1);
      int[] twists = new int[4];
      twists[corner] = 1;
      puzzle = puzzle
          .move(name, "CENTRE", Permutation.identity(), twists)
          .move(name, "TIP", Permutation.identity(), twists)
          .move(name.toLowerCase(Locale.ROOT), "TIP", Permutation.identity(), twists);
    }
    return puzzle.build();
  }
}
