package dev.solvekit.simulation.twisty;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.DefinitionParts;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.text.TwsReader;
import dev.solvekit.simulation.twisty.text.TwsWriter;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a puzzle: sets of pieces, a solved position, and named moves.
 *
 * <pre>{@code
 * PermutationPuzzle wheels = PermutationPuzzle.named("Two wheels")
 *     .set("DISC", 7, 1)
 *     .move("L", "DISC", Permutation.parse("(0 1 2 3)"))
 *     .move("R", "DISC", Permutation.parse("(3 4 5 6)"))
 *     .build();
 * PuzzlePosition mixed = wheels.solved().apply("L R2 L' R");
 * List<String> moves = wheels.solver().shortest(mixed).orElseThrow(); // R' L R2 L'
 * }</pre>
 *
 * <p>Every move can always be made. Immutable and thread-safe.
 */
public final class PermutationPuzzle {
  private final Definition definition;

  private PermutationPuzzle(Definition definition) {
    this.definition = definition;
  }

  /** Starts to define a puzzle. */
  public static Builder named(String name) {
    checkArgument(
        CharMatcher.anyOf("#\r\n").matchesNoneOf(name),
        "a name is one line with no #, not \"%s\"",
        name);
    return new Builder(
        DefinitionParts.named(CharMatcher.whitespace().trimAndCollapseFrom(name, ' ')));
  }

  /**
   * Reads the {@code .tws} format of ksolve and twsearch: {@code Name}, {@code Set},
   * {@code Solved}, with {@code ?} for an orientation that does not matter, and {@code Move}.
   *
   * @throws InputFormatException if the text is malformed, past a limit, or has any other keyword
   */
  public static PermutationPuzzle parse(CharSequence text) {
    return new PermutationPuzzle(new TwsReader(text).readDefinition());
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return definition.name();
  }

  /** Returns the names of the sets of pieces. */
  public List<String> sets() {
    return definition.places().sets().stream().map(PieceSet::name).toList();
  }

  /** Returns the names of the moves, without their powers. */
  public List<String> moves() {
    return definition.moves().keySet().asList();
  }

  /** Returns the solved position. */
  public PuzzlePosition solved() {
    return new PuzzlePosition(definition, definition.solved(), Set.of());
  }

  /**
   * Reads a {@code Scramble} block of ksolve, as {@link PuzzlePosition#format} writes it. A set
   * that it leaves out is solved.
   *
   * @throws InputFormatException if the text is anything else, or has other pieces than this puzzle
   */
  public PuzzlePosition parsePosition(CharSequence text) {
    return new PuzzlePosition(definition, new TwsReader(text).readPosition(definition), null);
  }

  /** Returns a new solver with all moves, the whole goal and no tables yet. Keep it for reuse. */
  public PuzzleSolver solver() {
    return PuzzleSolver.of(definition);
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return TwsWriter.format(definition);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PermutationPuzzle puzzle
        && definition.equals(puzzle.definition)
        && moves().equals(puzzle.moves());
  }

  @Override
  public int hashCode() {
    return definition.hashCode();
  }

  @Override
  public String toString() {
    return name() + " " + sets() + " " + moves();
  }

  /** A definition in the making. Places, pieces and orientations count from 0. Immutable. */
  public static final class Builder {
    private final DefinitionParts parts;

    private Builder(DefinitionParts parts) {
      this.parts = parts;
    }

    /**
     * Adds {@code size} places, with pieces that can each lie in so many {@code orientations}.
     * Unless {@link #solved} says otherwise, piece <i>i</i> belongs in place <i>i</i>, in
     * orientation 0.
     */
    public Builder set(String name, int size, int orientations) {
      return new Builder(parts.withSet(requireNonNull(name), size, orientations));
    }

    /** Says which piece belongs in each place of a set. Equal numbers are identical pieces. */
    public Builder solved(String set, int... pieces) {
      return solved(set, pieces, new int[pieces.length]);
    }

    /** Says which piece belongs in each place of a set, and in which orientation. */
    public Builder solved(String set, int[] pieces, int[] orientations) {
      return new Builder(
          parts.withSolved(requireNonNull(set), pieces.clone(), orientations.clone()));
    }

    /**
     * Says what a move does to one set; call it again for each other set that the move changes. The
     * piece in place <i>i</i> goes to {@code targets.imageOf(i)}, and its orientation grows by
     * {@code twists[i]}, or by nothing if no twists are given.
     */
    public Builder move(String name, String set, Permutation targets, int... twists) {
      return new Builder(parts.withMove(
          requireNonNull(name), requireNonNull(set), requireNonNull(targets), twists.clone()));
    }

    /**
     * Returns the puzzle.
     *
     * @throws IllegalArgumentException if the parts do not fit together, or are past a limit
     */
    public PermutationPuzzle build() {
      return new PermutationPuzzle(parts.assemble());
    }
  }
}
