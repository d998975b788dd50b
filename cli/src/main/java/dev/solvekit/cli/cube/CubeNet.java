package dev.solvekit.cli.cube;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.solvekit.cli.picture.Canvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.core.Cell;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.Face;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * A cube unfolded, as text or as a picture.
 *
 * <pre>
 *     U
 *   L F R B
 *     D
 * </pre>
 */
public final class CubeNet {
  /** The usual colours of U, R, F, D, L and B, and their initials. */
  private static final List<Colour> PAINTS =
      List.of(Colour.PAPER, Colour.RED, Colour.GREEN, Colour.YELLOW, Colour.ORANGE, Colour.BLUE);

  private static final String INITIALS = "wrgyob";

  private static final double LARGEST_STICKER = 22;
  private static final double LARGEST_FACE = 260;
  private static final double SMALLEST_LETTERED_STICKER = 9;
  private static final double FACE_GAP = 5;

  private CubeNet() {}

  /** Returns the net in the cube's letters, with no line end after the last row. */
  public static String text(Cube cube) {
    int size = cube.size();
    int faceWidth = 2 * size + 1;
    char[][] rows = new char[3 * size][4 * faceWidth];
    for (char[] row : rows) {
      Arrays.fill(row, ' ');
    }
    for (Face face : Face.values()) {
      Cell place = placeOf(face);
      for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
          rows[place.row() * size + row][place.column() * faceWidth + 2 * column] =
              cube.get(face, row, column);
        }
      }
    }
    StringJoiner text = new StringJoiner("\n");
    for (char[] row : rows) {
      text.add(new String(row).stripTrailing());
    }
    return text.toString();
  }

  /** Returns the net in colour. Each sticker also bears its letter, unless it is too small. */
  public static Picture picture(Cube cube) {
    double sticker = Math.min(LARGEST_STICKER, LARGEST_FACE / cube.size());
    double pitch = sticker * cube.size() + FACE_GAP;
    Canvas canvas = new Canvas(4 * pitch - FACE_GAP, 3 * pitch - FACE_GAP);
    String paintLetters = paintLetters(cube.colours());
    for (Face face : Face.values()) {
      Cell place = placeOf(face);
      for (int row = 0; row < cube.size(); row++) {
        for (int column = 0; column < cube.size(); column++) {
          double x = place.column() * pitch + column * sticker;
          double y = place.row() * pitch + row * sticker;
          char letter = cube.get(face, row, column);
          drawSticker(canvas, x, y, sticker, letter, PAINTS.get(paintLetters.indexOf(letter)));
        }
      }
    }
    return canvas.picture();
  }

  private static void drawSticker(
      Canvas canvas, double x, double y, double side, char letter, Colour paint) {
    if (side < SMALLEST_LETTERED_STICKER) {
      // The ink of an outline would drown so small a sticker, and white needs to stand out.
      canvas.fill(x, y, side, side, paint.equals(Colour.PAPER) ? Colour.RULE : paint);
    } else {
      canvas.box(x, y, side, side, paint);
      canvas.text(x + side / 2, y + side / 2, 0.6 * side, paint.contrast(), String.valueOf(letter));
    }
  }

  /** Returns the letter for each of the paints: its initial, if all the letters are initials. */
  private static String paintLetters(String colours) {
    for (String initials : List.of(INITIALS, Ascii.toUpperCase(INITIALS))) {
      if (CharMatcher.anyOf(initials).matchesAllOf(colours)) {
        return initials;
      }
    }
    return colours;
  }

  private static Cell placeOf(Face face) {
    return switch (face) {
      case UP -> Cell.of(0, 1);
      case LEFT -> Cell.of(1, 0);
      case FRONT -> Cell.of(1, 1);
      case RIGHT -> Cell.of(1, 2);
      case BACK -> Cell.of(1, 3);
      case DOWN -> Cell.of(2, 1);
    };
  }
}
