package dev.solvekit.cli.route;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.cli.text.Token;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a map: rows of {@code #} and {@code .}, or a Moving AI file, which is a header and rows of
 * terrain. Of that, ground and swamp are open, and trees, water and what is out of bounds are
 * walls.
 */
final class MapFile {
  private static final String TERRAIN_OPEN = ".GS";
  private static final String TERRAIN_WALLS = "@OTW#";
  private static final String HEADER_WORDS = "(?i)type|height|width|map";
  private static final Pattern WORD = Pattern.compile("\\S+");

  private MapFile() {}

  /** Returns the walls. */
  static BitGrid read(InputFile input) {
    Map<String, Token> header = new HashMap<>();
    Line line = input.nextFilledLine();
    while (line != null && !header.containsKey("map") && readHeaderLine(line, header)) {
      line = input.nextFilledLine();
    }
    String open = header.isEmpty() ? "." : TERRAIN_OPEN;
    String walls = header.isEmpty() ? "#" : TERRAIN_WALLS;
    CharGrid map = rowsFrom(line, input, open + walls);
    checkSize(header.get("height"), "rows", map.rows());
    checkSize(header.get("width"), "columns", map.columns());
    return map.where(walls);
  }

  /** Notes the line's last word under its first, if it is a line of the header. */
  private static boolean readHeaderLine(Line line, Map<String, Token> header) {
    List<Token> words = wordsOf(line);
    String key = words.get(0).text().toLowerCase(Locale.ROOT);
    return key.matches(HEADER_WORDS) && header.put(key, words.get(words.size() - 1)) == null;
  }

  static List<Token> wordsOf(Line line) {
    return WORD.matcher(line.text())
        .results()
        .map(word -> line.tokenAt(word.start(), word.end()))
        .toList();
  }

  private static CharGrid rowsFrom(@Nullable Line first, InputFile input, String symbols) {
    if (first == null) {
      throw InputFormatException.at(1, 1, "expected a map with a row of cells, found none");
    }
    List<String> rows = new ArrayList<>();
    for (Line line = first; line != null; line = input.nextFilledLine()) {
      String row = line.parse(text -> cellsOf(text, symbols));
      if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
        throw line.errorAt(
            0,
            "expected " + rows.get(0).length() + " cells in this row, as in the first, found "
                + row.length());
      }
      rows.add(row);
    }
    return first.parse(unused -> CharGrid.copyOf(rows));
  }

  /** Spaces may part all cells of a row. Any others may be meant as cells, and are refused. */
  private static String cellsOf(String text, String symbols) {
    String cells = CharMatcher.whitespace().removeFrom(text);
    boolean isSpaced = WORD.matcher(text).results().count() == cells.length();
    CharMatcher allowed =
        CharMatcher.anyOf(symbols).or(isSpaced ? CharMatcher.whitespace() : CharMatcher.none());
    int bad = allowed.negate().indexIn(text);
    if (bad >= 0) {
      throw InputFormatException.at(
          1,
          bad + 1,
          "expected a cell, one of " + symbols + ", found '"
              + Character.toString(text.codePointAt(bad)) + "'");
    }
    return cells;
  }

  private static void checkSize(@Nullable Token declared, String what, int found) {
    if (declared != null
        && declared.toNumber("a number of " + what, 1, Integer.MAX_VALUE) != found) {
      throw declared.error(
          "the header says " + declared.text() + " " + what + ", but the map has " + found);
    }
  }
}
