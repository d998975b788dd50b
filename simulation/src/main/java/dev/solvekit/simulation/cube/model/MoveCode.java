package dev.solvekit.simulation.cube.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A move in one {@code int}, for a cube of any size that has its layers.
 *
 * <pre>
 *   bits   18-12        11-5          4-2    1-0
 *          last layer   first layer   face   clockwise quarter turns, 1 to 3
 *
 *   2-3Rw' 3            2             R      3
 *   x      0            1             R      1     last layer 0: right through the cube
 *   M      0            0             L      1     both 0: the middle layer
 * </pre>
 *
 * So the largest code of a sequence has its deepest layer, and the smallest shows a middle slice.
 */
public final class MoveCode {
  private static final int FACE_SHIFT = 2;
  private static final int FIRST_SHIFT = 5;
  private static final int LAST_SHIFT = 12;
  private static final int QUARTERS_MASK = 3;
  private static final int FACE_MASK = 7;
  private static final int LAYER_MASK = 127;

  /** By face, the letter of the slice or the rotation that follows it, if there is one. */
  public static final String SLICES = "  SEM ";

  public static final String ROTATIONS = "yxz   ";

  private static final String[] SUFFIXES = {"0", "", "2", "'"};

  private MoveCode() {}

  public static int of(int face, int firstLayer, int lastLayer, int quarters) {
    return lastLayer << LAST_SHIFT | firstLayer << FIRST_SHIFT | face << FACE_SHIFT | quarters;
  }

  /** Returns face turn {@code number} of the eighteen: U, U2, U', R, R2 and so on. */
  public static int faceTurn(int number) {
    return of(number / 3, 1, 1, number % 3 + 1);
  }

  public static int slice(int face, int quarters) {
    return namedIn(SLICES, face, 0, quarters);
  }

  public static int rotation(int face, int quarters) {
    return namedIn(ROTATIONS, face, 1, quarters);
  }

  /** Of two opposite faces only one has a letter; the other's moves are written as its inverses. */
  private static int namedIn(String letters, int face, int firstLayer, int quarters) {
    return letters.charAt(face) != ' '
        ? of(face, firstLayer, 0, quarters)
        : of((face + 3) % 6, firstLayer, 0, 4 - quarters);
  }

  /** Returns every move that an odd cube of {@code size} can make. */
  static List<Integer> allOn(int size) {
    List<Integer> moves = new ArrayList<>();
    for (int turn = 0; turn < 18; turn++) {
      int face = face(faceTurn(turn));
      int quarters = quarters(faceTurn(turn));
      moves.add(slice(face, quarters));
      moves.add(rotation(face, quarters));
      for (int last = 1; last <= size; last++) {
        for (int first = 1; first <= last; first++) {
          moves.add(of(face, first, last, quarters));
        }
      }
    }
    return moves;
  }

  public static int face(int move) {
    return move >>> FACE_SHIFT & FACE_MASK;
  }

  public static int axis(int move) {
    return face(move) % 3;
  }

  public static int quarters(int move) {
    return move & QUARTERS_MASK;
  }

  /** Returns the same layers turned by any number of quarters; whole turns leave 0 quarters. */
  public static int withQuarters(int move, int quarters) {
    return (move & ~QUARTERS_MASK) | (quarters & QUARTERS_MASK);
  }

  public static int inverse(int move) {
    return withQuarters(move, -quarters(move));
  }

  public static boolean isSlice(int move) {
    return move >>> FIRST_SHIFT == 0;
  }

  public static int firstLayer(int move, int size) {
    return isSlice(move) ? size / 2 + 1 : move >>> FIRST_SHIFT & LAYER_MASK;
  }

  public static int lastLayer(int move, int size) {
    int last = move >>> LAST_SHIFT;
    return last != 0 ? last : isSlice(move) ? size / 2 + 1 : size;
  }

  public static boolean fits(int move, int size) {
    return move >>> LAST_SHIFT <= size && (size % 2 == 1 || !isSlice(move));
  }

  /** Says why a move does not {@linkplain #fits fit}. */
  public static String misfit(int move, int size) {
    String needed = isSlice(move) ? "the middle layer" : "layer " + lastLayer(move, size);
    return format(withQuarters(move, 1)) + " turns " + needed + ", which a " + size + "x" + size
        + " cube lacks";
  }

  /** Returns a different number below 512 for each move that fits the 3x3 cube. */
  static int numberOnSmallCube(int move) {
    int layerBits = 2;
    int withoutLast = move & ((1 << (FIRST_SHIFT + layerBits)) - 1);
    return withoutLast | move >>> LAST_SHIFT << (FIRST_SHIFT + layerBits);
  }

  /** Merges turns of the same layers that only turns on their axis separate. Uses up the array. */
  public static int[] simplify(int[] moves) {
    int kept = 0;
    for (int move : moves) {
      int twin = twinOf(move, moves, kept);
      if (twin == kept) {
        moves[kept++] = move;
      } else if (moves[twin] == inverse(move)) {
        System.arraycopy(moves, twin + 1, moves, twin, --kept - twin);
      } else {
        int quarters = quarters(moves[twin]) + quarters(move);
        moves[twin] = withQuarters(move, quarters);
      }
    }
    return Arrays.copyOf(moves, kept);
  }

  /** Returns the index of a turn of the same layers that {@code move} can slide back to, or end. */
  public static int twinOf(int move, int[] moves, int end) {
    for (int i = end - 1; i >= 0 && axis(moves[i]) == axis(move); i--) {
      if (withQuarters(moves[i], 0) == withQuarters(move, 0)) {
        return i;
      }
    }
    return end;
  }

  public static String format(int move) {
    return appendTo(new StringBuilder(), move).toString();
  }

  /** Writes the move in the WCA's notation where that has it, and in SiGN otherwise. */
  public static StringBuilder appendTo(StringBuilder text, int move) {
    int first = move >>> FIRST_SHIFT & LAYER_MASK;
    int last = move >>> LAST_SHIFT;
    if (last == 0) {
      text.append((isSlice(move) ? SLICES : ROTATIONS).charAt(face(move)));
    } else {
      boolean wide = first < last;
      if (wide && first > 1) {
        text.append(first).append('-');
      }
      if (last > (wide ? 2 : 1)) {
        text.append(last);
      }
      text.append(CubeGeometry.FACES.charAt(face(move))).append(wide ? "w" : "");
    }
    return text.append(SUFFIXES[quarters(move)]);
  }
}
