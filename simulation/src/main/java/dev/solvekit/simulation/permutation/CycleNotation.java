package dev.solvekit.simulation.permutation;

import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.BitSet;

/** Reads one permutation that is written as cycles. */
final class CycleNotation {
  /** A few characters can name a point whose array would fill the heap. */
  private static final int MAX_POINTS = 1 << 22;

  private final TextCursor cursor;
  private final BitSet named = new BitSet();
  private int[] images = {};
  private boolean hasSeparator;

  /** Where the first cycle of one number with several digits starts, or 0 if there is none. */
  private int digitRun;

  CycleNotation(CharSequence text) {
    this.cursor = new TextCursor(text);
  }

  Permutation read() {
    do {
      cursor.expect('(');
      if (!cursor.skip(')')) {
        readCycle();
      }
    } while (cursor.skipWhitespace());
    refuseRunTogetherPoints();
    return new Permutation(images);
  }

  /**
   * Books write {@code (123)} for {@code (1 2 3)}, but it is also the point 123 that stays. It
   * means the latter if another cycle has separators, or if the text lists every point.
   */
  private void refuseRunTogetherPoints() {
    boolean listsEveryPoint = named.cardinality() >= Math.max(10, named.length() - 1);
    if (digitRun > 0 && !hasSeparator && !listsEveryPoint) {
      throw cursor.errorAt(
          digitRun, "these digits could be one point or several; put spaces between the points");
    }
  }

  private void readCycle() {
    int start = cursor.index();
    int first = readPoint("a point or ')'");
    if (digitRun == 0 && cursor.index() > start + 1) {
      digitRun = start;
    }
    int last = first;
    while (!cursor.skip(')')) {
      int point = readPoint(cursor.skip(',') ? "a point" : "a point or ')'");
      hasSeparator = true;
      images[last] = point;
      last = point;
    }
    images[last] = first;
  }

  private int readPoint(String expected) {
    cursor.skipWhitespace();
    if (!cursor.atDigit()) {
      throw cursor.expected(expected);
    }
    int start = cursor.index();
    int point = cursor.readInt("a point");
    if (point >= MAX_POINTS) {
      throw cursor.errorAt(start, "expected a point below " + MAX_POINTS + ", found " + point);
    }
    // Books disagree on which of two overlapping cycles acts first, so neither is guessed.
    if (named.get(point)) {
      throw cursor.errorAt(start, "point " + point + " occurs twice; cycles must share no point");
    }
    named.set(point);
    makeRoomFor(point);
    return point;
  }

  private void makeRoomFor(int point) {
    int known = images.length;
    if (point >= known) {
      images = Arrays.copyOf(images, Math.max(point + 1, Math.min(MAX_POINTS, 2 * known)));
      for (int added = known; added < images.length; added++) {
        images[added] = added;
      }
    }
  }
}
