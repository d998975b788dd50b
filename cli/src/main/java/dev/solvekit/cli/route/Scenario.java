package dev.solvekit.cli.route;

import dev.solvekit.cli.text.Line;
import dev.solvekit.cli.text.Token;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import java.util.List;
import java.util.Locale;

/**
 * A line of a Moving AI scenario file: {@code bucket map width height startX startY goalX goalY
 * length}. An x is a column. The map's name may hold spaces, so the numbers are counted from the
 * end.
 */
record Scenario(Cell start, Cell goal) {
  private static final int FIELDS = 9;
  private static final int FIELDS_AFTER_THE_NAME = 7;

  static boolean isVersion(Line line) {
    return line.text().strip().toLowerCase(Locale.ROOT).startsWith("version");
  }

  static Scenario read(Line line, Grid map) {
    List<Token> words = MapFile.wordsOf(line);
    if (words.size() < FIELDS) {
      throw line.errorAt(
          0,
          "expected the " + FIELDS
              + " fields bucket, map, width, height, start x and y, goal x and y, and length, found "
              + words.size());
    }
    List<Token> numbers = words.subList(words.size() - FIELDS_AFTER_THE_NAME, words.size());
    long width = numbers.get(0).toNumber("the map's width", 1, Integer.MAX_VALUE);
    long height = numbers.get(1).toNumber("the map's height", 1, Integer.MAX_VALUE);
    if (width != map.columns() || height != map.rows()) {
      throw numbers
          .get(0)
          .error("this query is for a map of width " + width + " and height " + height + ", not "
              + map.columns() + " and " + map.rows());
    }
    return new Scenario(
        cell(numbers.get(2), numbers.get(3), map), cell(numbers.get(4), numbers.get(5), map));
  }

  private static Cell cell(Token x, Token y, Grid map) {
    int column = (int) x.toNumber("an x", 0, map.columns() - 1);
    return Cell.of((int) y.toNumber("a y", 0, map.rows() - 1), column);
  }
}
