package dev.solvekit.geometry;

import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.geometry.prefixes.Outline;

/** The text of a region: its four ranges, each as narrow as it can be. */
final class RegionText {
  private RegionText() {}

  @FunctionalInterface
  private interface Cut {
    Region within(int first, int last);
  }

  static String format(Outline outline) {
    return "rows " + outline.top() + ".." + outline.bottom()
        + ", columns " + outline.left() + ".." + outline.right()
        + ", diagonals " + (outline.top() - outline.right() + outline.topRight())
        + ".." + (outline.bottom() - outline.left() - outline.bottomLeft())
        + ", antidiagonals " + (outline.top() + outline.left() + outline.topLeft())
        + ".." + (outline.bottom() + outline.right() - outline.bottomRight());
  }

  static Region parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    Region region = Region.all();
    do {
      Cut cut = readScale(cursor, region);
      int first = cursor.readInt("the start of the range");
      cursor.expect('.');
      cursor.expect('.');
      region = cut.within(first, cursor.readInt("the end of the range"));
    } while (cursor.skip(','));
    cursor.expectEnd();
    return region;
  }

  private static Cut readScale(TextCursor cursor, Region region) {
    String names = "rows, columns, diagonals or antidiagonals";
    cursor.skipWhitespace();
    int start = cursor.index();
    StringBuilder word = new StringBuilder();
    while (Character.isLetter(cursor.peek())) {
      word.append(cursor.next());
    }
    return switch (word.toString()) {
      case "rows" -> region::withinRows;
      case "columns" -> region::withinColumns;
      case "diagonals" -> region::withinDiagonals;
      case "antidiagonals" -> region::withinAntidiagonals;
      case "" -> throw cursor.expected(names);
      default -> throw cursor.errorAt(start, "expected " + names + ", found another word");
    };
  }
}
