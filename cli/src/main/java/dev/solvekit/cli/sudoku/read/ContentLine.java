package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.sudoku.read.Fields.Span;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line with cells on it: a whole puzzle, perhaps beside an id or a rating, or one row of a grid.
 *
 * @param line as it is in the file
 * @param text the same, less any comment
 * @param cells the same, with nothing but the puzzle's or the row's cells, each in its place
 * @param width the number of those cells
 * @param hasExtras whether the line has other words too, and so is no row
 * @param afterGap whether a blank line, a comment or a label comes before it
 * @param sheetRow its fields, if a spreadsheet saved it
 * @param fault what is already known to be wrong with it
 */
record ContentLine(
    Line line,
    String text,
    String cells,
    int width,
    boolean hasExtras,
    boolean afterGap,
    @Nullable SheetRow sheetRow,
    Optional<InputFormatException> fault) {
  /** The cells of the smallest puzzle that is looked for among other words. */
  private static final int SHORTEST_PUZZLE = 16;

  /** How far off a row's number of cells may be, for it to count as a row with a slip in it. */
  static final int SLIP = 2;

  /** The brackets of an array, as in JSON, with the comma before the next array. */
  private static final Pattern BRACKETS = Pattern.compile("[\\]}][\\]}\\s]*[,;]?\\s*$|[\\[\\]{}]");

  /** Takes a line of digits and dots alone. */
  static ContentLine ofPlain(Line line, boolean afterGap) {
    String text = line.text();
    return new ContentLine(
        line, text, text, text.length(), false, afterGap, null, Optional.empty());
  }

  /** Takes a line such as {@code ---------}, among rows that have that symbol for a blank. */
  static ContentLine ofRuleOrRow(Line line, boolean afterGap) {
    String symbols = Fields.withoutSeparators(line.text());
    char blank = symbols.charAt(0);
    InputFormatException doubt = line.errorAt(
        line.text().indexOf(blank),
        "this line of '" + blank + "' could be a row without clues or part of a frame;"
            + " say --blank='" + blank + "' if it is a row, or else remove it");
    return new ContentLine(
        line, "", "", symbols.length(), false, afterGap, null, Optional.of(doubt));
  }

  /** Takes {@code text}, which is that of {@code line} less any comment. */
  static ContentLine of(Line line, String text, boolean afterGap) {
    List<Span> words = Fields.words(text);
    int longest = words.stream().mapToInt(word -> width(text, word)).max().orElse(0);
    boolean isRowByRow =
        words.size() == longest && words.stream().allMatch(word -> width(text, word) == longest);
    if (longest < SHORTEST_PUZZLE || isRowByRow) {
      return SheetRow.in(
              BRACKETS.matcher(text).replaceAll(gone -> " ".repeat(gone.group().length())))
          .map(row -> ofRow(line, text, afterGap, row))
          .orElseGet(() -> ofRow(line, text, afterGap, null));
    }
    // Not simply the longest, or a puzzle that has lost a cell would give way to its solution.
    Span puzzle = words.stream()
        .filter(word -> 2 * width(text, word) > longest)
        .findFirst()
        .orElseThrow();
    String cells =
        " ".repeat(text.codePointCount(0, puzzle.start())) + Fields.onlyCells(puzzle.of(text));
    return new ContentLine(
        line, text, cells, width(text, puzzle), words.size() > 1, afterGap, null, Optional.empty());
  }

  private static int width(String text, Span word) {
    return Fields.countCells(text, word.start(), word.end());
  }

  private static ContentLine ofRow(
      Line line, String text, boolean afterGap, @Nullable SheetRow sheetRow) {
    String cells = sheetRow == null ? Fields.onlyCells(text) : sheetRow.cells();
    Optional<InputFormatException> fault = Optional.ofNullable(sheetRow)
        .flatMap(SheetRow::overfull)
        .map(field -> line.tokenAt(field.start(), field.end()).isNot("one symbol or nothing"));
    int width = Fields.countCells(cells, 0, cells.length());
    return new ContentLine(line, text, cells, width, false, afterGap, sheetRow, fault);
  }

  /** Returns whether this is a spreadsheet's row with nothing after {@code columns} fields. */
  boolean isEmptyPast(int columns) {
    return sheetRow != null && sheetRow.usedWidth() <= columns;
  }

  boolean isEmptyRow() {
    return isEmptyPast(0);
  }

  /** Drops a spreadsheet's fields after the first {@code columns}, if they are all empty. */
  ContentLine cutTo(int columns) {
    if (sheetRow == null || !isEmptyPast(columns)) {
      return this;
    }
    return ofRow(line, text, afterGap, sheetRow.cutTo(columns));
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
    return fault
        .map(PuzzleText::faulty)
        .orElseGet(() -> PuzzleText.of(
            new Line(line.number(), cells), start, start + cells.strip().length()));
  }
}
