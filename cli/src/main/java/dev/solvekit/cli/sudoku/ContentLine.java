package dev.solvekit.cli.sudoku;

import dev.solvekit.cli.sudoku.Fields.Span;
import dev.solvekit.cli.text.Line;
import java.util.List;

/**
 * A line with cells on it: a whole puzzle, perhaps beside an id or a rating, or one row of a grid.
 *
 * @param line as it is in the file
 * @param cells the same, with nothing but the puzzle's or the row's cells, each in its place
 * @param width the number of those cells
 * @param hasExtras whether the line has other words too, and so is no row
 * @param afterGap whether a blank line, a comment or a label comes before it
 */
record ContentLine(Line line, String cells, int width, boolean hasExtras, boolean afterGap) {
  /** The cells of the smallest puzzle that is looked for among other words. */
  private static final int SHORTEST_PUZZLE = 16;

  /** How far off a row's number of cells may be, for it to count as a row with a slip in it. */
  static final int SLIP = 2;

  /** Takes {@code text}, which is that of {@code line} less any comment. */
  static ContentLine of(Line line, String text, boolean afterGap) {
    if (Fields.isPlain(text)) {
      return new ContentLine(line, text, text.length(), false, afterGap);
    }
    List<Span> words = Fields.words(text);
    int longest = words.stream().mapToInt(word -> width(text, word)).max().orElse(0);
    boolean isRowByRow =
        words.size() == longest && words.stream().allMatch(word -> width(text, word) == longest);
    if (longest < SHORTEST_PUZZLE || isRowByRow) {
      String cells = Fields.onlyCells(withEmptyFieldsAsDots(text));
      return new ContentLine(
          line, cells, Fields.countCells(cells, 0, cells.length()), false, afterGap);
    }
    // Not simply the longest, or a puzzle that has lost a cell would give way to its solution.
    Span puzzle = words.stream()
        .filter(word -> 2 * width(text, word) > longest)
        .findFirst()
        .orElseThrow();
    String cells =
        " ".repeat(text.codePointCount(0, puzzle.start())) + Fields.onlyCells(puzzle.of(text));
    return new ContentLine(line, cells, width(text, puzzle), words.size() > 1, afterGap);
  }

  private static int width(String text, Span word) {
    return Fields.countCells(text, word.start(), word.end());
  }

  /** A spreadsheet saves a row such as {@code 5,3,,,7,,,,}, with nothing for a blank. */
  private static String withEmptyFieldsAsDots(String text) {
    for (char separator : CsvHeader.SEPARATORS.toCharArray()) {
      List<Span> columns = Fields.columns(text, separator);
      boolean fits = Variant.isUsualSize(columns.size()) || columns.size() == 81;
      if (fits
          && columns.stream().allMatch(field -> field.end() - field.start() <= 1)
          && Fields.countCells(text, 0, text.length()) != Variant.CLASSIC_SIZE) {
        StringBuilder filled = new StringBuilder(text).append(separator);
        columns.stream()
            .filter(field -> field.start() == field.end())
            .forEach(field -> filled.setCharAt(field.start(), '.'));
        return filled.toString();
      }
    }
    return text;
  }

  /** Returns whether this could be a row of a grid of {@code size}, and is no line of prose. */
  boolean resemblesRow(int size) {
    long letters = cells.chars().filter(Character::isLetter).count();
    return !hasExtras
        && Math.abs(width - size) <= SLIP
        && (size > Variant.CLASSIC_SIZE || 2 * letters < width);
  }

  PuzzleText asPuzzle() {
    int start = cells.length() - cells.stripLeading().length();
    return PuzzleText.of(
        new Line(line.number(), cells), start, start + cells.strip().length());
  }
}
