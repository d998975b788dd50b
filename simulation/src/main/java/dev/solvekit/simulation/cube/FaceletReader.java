package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Collections2;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Chars;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.Cubies;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Reads one facelet string, and works out which colour belongs on which face. */
final class FaceletReader {
  private static final int MAX_COUNT = 6 * CubeGeometry.MAX_SIZE * CubeGeometry.MAX_SIZE;

  private final CharSequence text;
  private final String letters;
  private final CubeGeometry geometry;

  FaceletReader(CharSequence text) {
    this.text = text;
    TextCursor cursor = new TextCursor(text);
    StringBuilder found = new StringBuilder();
    int end = 0;
    while (cursor.skipWhitespace()) {
      if (found.length() == MAX_COUNT) {
        throw cursor.expected("at most " + MAX_COUNT + " facelets");
      }
      if (!TextCursor.isVisible(cursor.peek())) {
        throw cursor.expected("a colour's letter");
      }
      found.append(cursor.next());
      end = cursor.index();
    }
    letters = found.toString();
    int size = Math.max(2, (int) Math.round(Math.sqrt(letters.length() / 6.0)));
    geometry = CubeGeometry.of(size);
    if (letters.length() != geometry.stickerCount()) {
      throw cursor.errorAt(
          end,
          "expected " + geometry.stickerCount() + " facelets for a " + size + "x" + size
              + " cube, found " + letters.length());
    }
  }

  static String checkColours(String colours) {
    boolean valid = colours.length() == 6;
    for (int i = 0; valid && i < 6; i++) {
      valid = TextCursor.isVisible(colours.charAt(i)) && colours.indexOf(colours.charAt(i)) == i;
    }
    checkArgument(valid, "colours are six different visible letters, not \"%s\"", colours);
    return colours;
  }

  Cube in(String colours) {
    char[] stickers = new char[letters.length()];
    for (int sticker = 0; sticker < stickers.length; sticker++) {
      char letter = letters.charAt(sticker);
      if (colours.indexOf(letter) < 0) {
        throw errorAt(
            letter, "expected one of the colours " + colours + ", found '" + letter + "'");
      }
      stickers[sticker] = (char) colours.indexOf(letter);
    }
    return new Cube(geometry, colours, stickers);
  }

  Cube inAnyColours() {
    for (String faces : List.of(CubeGeometry.FACES, "urfdlb")) {
      if (usesOnly(faces)) {
        return in(faces);
      }
    }
    List<Character> colours = sixColours();
    String centres = centres();
    boolean centresTell = geometry.size() % 2 == 1 && usesOnly(centres);
    return in(centresTell ? centres : bestFitToCorners(colours));
  }

  private boolean usesOnly(String colours) {
    for (int sticker = 0; sticker < letters.length(); sticker++) {
      if (colours.indexOf(letters.charAt(sticker)) < 0) {
        return false;
      }
    }
    return true;
  }

  private List<Character> sixColours() {
    Multiset<Character> counts = LinkedHashMultiset.create(Lists.charactersOf(letters));
    List<Character> colours = List.copyOf(counts.elementSet());
    if (colours.size() != 6) {
      // The rarest letter is the likeliest slip of the finger.
      char rarest = Collections.min(colours, Comparator.comparingInt(counts::count));
      String problem = "expected six colours, found " + colours.size();
      throw colours.size() > 6
          ? errorAt(rarest, problem + "; the rarest is '" + rarest + "'")
          : errorAt(letters.charAt(0), problem);
    }
    return colours;
  }

  private String centres() {
    StringBuilder centres = new StringBuilder();
    int perFace = geometry.stickerCount() / 6;
    for (int face = 0; face < 6; face++) {
      centres.append(letters.charAt(face * perFace + perFace / 2));
    }
    return centres.toString();
  }

  /**
   * Returns the order of the colours under which the most corners exist, so that one wrong sticker
   * is blamed on its own corner. Of equally good ones it takes that with the anchor at home.
   */
  private String bestFitToCorners(List<Character> colours) {
    char[] shown = new char[Cubies.SPOTS];
    for (int spot = 0; spot < shown.length; spot++) {
      if (Cubies.slot(spot) < Cubies.CORNERS) {
        shown[spot] = letters.charAt(Cubies.sticker(spot, geometry.size()));
      }
    }
    String best = "";
    int bestFit = -1;
    for (List<Character> order : Collections2.permutations(colours)) {
      String scheme = new String(Chars.toArray(order));
      int fit = fit(shown, scheme);
      if (fit > bestFit) {
        best = scheme;
        bestFit = fit;
      }
    }
    return best;
  }

  private static int fit(char[] shown, String scheme) {
    int fit = 0;
    for (int slot = 0; slot < Cubies.CORNERS; slot++) {
      int home = Cubies.homeOfCorner(
          scheme.indexOf(shown[slot]),
          scheme.indexOf(shown[Cubies.spotAfter(slot, 1)]),
          scheme.indexOf(shown[Cubies.spotAfter(slot, 2)]));
      fit += home == Cubies.NONE ? 0 : slot == Cubies.ANCHOR && home == slot ? 3 : 2;
    }
    return fit;
  }

  private InputFormatException errorAt(char letter, String problem) {
    return InputFormatException.in(text, text.toString().indexOf(letter), problem);
  }
}
