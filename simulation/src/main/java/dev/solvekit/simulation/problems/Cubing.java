package dev.solvekit.simulation.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.cube.Face;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a solved 3x3 cube by moves such as {@code F+} (clockwise) and {@code U-}, and shows its
 * colours: white is up, yellow down, red in front, orange behind, green left and blue right.
 *
 * <pre>{@code
 * Cube cube = Cubing.apply(Cubing.parse("L-"));
 * cube.face(Face.UP).format(); // rww, three times
 * }</pre>
 *
 * <p>The time is linear in the number of moves. Thread-safe.
 */
public final class Cubing {
  private static final Cube START = Cube.solved(3).withColours("wbrygo");
  private static final int ASCII = 128;

  /** By letter and sign. A look-up spares the parser two branches that it could not predict. */
  private static final @Nullable CubeMove[][] MOVES = new CubeMove[ASCII][0];

  static {
    for (Face face : Face.values()) {
      MOVES[face.letter()] = new CubeMove[ASCII];
      MOVES[face.letter()]['+'] = CubeMove.of(face, 1);
      MOVES[face.letter()]['-'] = CubeMove.of(face, -1);
    }
  }

  private Cubing() {}

  /** Returns the cube after {@code moves}, in the letters w, y, r, o, g and b. */
  public static Cube apply(Algorithm moves) {
    return START.apply(moves);
  }

  /**
   * Reads any number of moves, each a face's letter and a sign.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Algorithm parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    List<CubeMove> moves = new ArrayList<>();
    while (cursor.skipWhitespace()) {
      char letter = cursor.peek();
      if (moveOf(letter, '+') == null) {
        throw cursor.expected("a face: U, D, F, B, L or R");
      }
      cursor.next();
      CubeMove move = moveOf(letter, cursor.peek());
      if (move == null) {
        throw cursor.expected("'+' or '-'");
      }
      cursor.next();
      moves.add(move);
    }
    return Algorithm.of(moves);
  }

  private static @Nullable CubeMove moveOf(char letter, char sign) {
    return letter < ASCII && sign < MOVES[letter].length ? MOVES[letter][sign] : null;
  }

  /**
   * Returns the text that {@link #parse} reads. A half turn is written as two quarter turns.
   *
   * @throws IllegalArgumentException if a move is no face turn
   */
  public static String format(Algorithm moves) {
    return moves.moves().stream().map(Cubing::format).collect(joining(" "));
  }

  private static String format(CubeMove move) {
    checkArgument(move.isFaceTurn(), "%s is no face turn", move);
    String quarter = move.face().letter() + (move.quarterTurns() < 0 ? "-" : "+");
    return move.quarterTurns() == 2 ? quarter + " " + quarter : quarter;
  }
}
