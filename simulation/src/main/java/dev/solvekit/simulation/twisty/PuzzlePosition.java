package dev.solvekit.simulation.twisty;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.NamedMove.Power;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.model.Places;
import dev.solvekit.simulation.twisty.text.ScrambleReader;
import dev.solvekit.simulation.twisty.text.TwsWriter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which piece lies in each place of a {@link PermutationPuzzle}, and which way round.
 *
 * <pre>{@code
 * PuzzlePosition turned = Pyraminx.definition().solved().apply("U L'");
 * turned.pieces("EDGE");                       // [3, 2, 0, 4, 1, 5]
 * turned.apply(List.of("L", "U'")).isSolved(); // true
 * }</pre>
 *
 * <p>A position is two bytes a place. Applying moves copies it once, however many they are.
 * Immutable and thread-safe.
 */
public final class PuzzlePosition {
  final Definition definition;
  final char[] colours;

  /** Moves that are known to lead here from the solved position, which saves proving that. */
  final @Nullable Set<String> madeWith;

  PuzzlePosition(Definition definition, char[] colours, @Nullable Set<String> madeWith) {
    this.definition = definition;
    this.colours = colours;
    this.madeWith = madeWith;
  }

  /**
   * Returns this position after moves with white space between them, such as {@code R U2 R'}.
   *
   * @throws InputFormatException if a word is no move of the puzzle, nor a power of one
   */
  public PuzzlePosition apply(CharSequence moves) {
    return after(ScrambleReader.read(definition, moves));
  }

  /**
   * Returns this position after moves as a solver gives them.
   *
   * @throws IllegalArgumentException if one is no move of the puzzle, nor a power of one
   */
  public PuzzlePosition apply(List<String> moves) {
    return after(
        moves.stream().map(move -> ScrambleReader.readOne(definition, move)).toList());
  }

  private PuzzlePosition after(List<Power> moves) {
    char[] moved = colours.clone();
    char[] scratch = new char[moved.length];
    Set<String> used = new HashSet<>(madeWith == null ? Set.of() : madeWith);
    for (Power power : moves) {
      power.apply(moved, scratch);
      used.add(power.move().name());
    }
    return new PuzzlePosition(definition, moved, madeWith == null ? null : used);
  }

  /**
   * Returns this position with one set arranged anew, whether or not moves could do that. Both
   * arrays have an entry for each place.
   *
   * @throws IllegalArgumentException unless these are the pieces that the solved position has
   */
  public PuzzlePosition with(String set, int[] pieces, int[] orientations) {
    char[] changed = colours.clone();
    definition.place(definition.places().set(set), pieces, orientations, changed);
    return new PuzzlePosition(definition, changed, null);
  }

  /** Returns the piece in each place of a set. */
  public List<Integer> pieces(String set) {
    PieceSet known = definition.places().set(set);
    return coloursOf(known)
        .mapToObj(colour -> definition.places().pieceOf(colour) - known.firstPlace())
        .toList();
  }

  /** Returns the orientation in each place of a set; 0 for a piece whose own does not matter. */
  public List<Integer> orientations(String set) {
    Places places = definition.places();
    return coloursOf(places.set(set)).mapToObj(places::orientationOf).toList();
  }

  private IntStream coloursOf(PieceSet set) {
    return IntStream.range(0, set.size()).map(place -> colours[set.firstPlace() + place]);
  }

  /** Returns whether this is the solved position. */
  public boolean isSolved() {
    return Arrays.equals(colours, definition.solved());
  }

  /** Returns the text that {@link PermutationPuzzle#parsePosition} reads. */
  public String format() {
    return TwsWriter.format(definition.places(), colours);
  }

  /** Positions are equal if they have the same sets, with the same pieces the same way round. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzlePosition position
        && Arrays.equals(colours, position.colours)
        && definition.places().equals(position.definition.places());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(colours);
  }

  @Override
  public String toString() {
    return format();
  }
}
