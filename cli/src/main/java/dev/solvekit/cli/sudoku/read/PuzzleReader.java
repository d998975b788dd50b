package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into puzzles, which are lines, grids of one row a line, or records under a CSV
 * header. A puzzle with a slip in it stays one puzzle, so that the answers after it keep their
 * places.
 */
public final class PuzzleReader {
  private static final int SIXTEEN = 16;

  private final LinesAhead ahead;
  private final SheetMargins margins;
  private final OptionalInt givenSize;

  public PuzzleReader(InputFile input, OptionalInt givenSize) {
    this.ahead = new LinesAhead(input);
    this.margins = new SheetMargins(ahead, givenSize);
    this.givenSize = givenSize;
  }

  /** Returns the next puzzle, or null at the end. */
  public @Nullable PuzzleText next() {
    if (ahead.has(0) && ahead.header().isEmpty()) {
      Optional<InputFormatException> doubt = margins.trim();
      if (doubt.isPresent()) {
        return PuzzleText.faulty(doubt.get());
      }
    }
    if (!ahead.has(0)) {
      return null;
    }
    Optional<CsvHeader> header = ahead.header();
    if (header.isPresent()) {
      return header.get().puzzleIn(ahead.take().line());
    }
    OptionalInt size = sizeOfGridAhead();
    return size.isPresent() ? readGrid(size.getAsInt()) : ahead.take().asPuzzle();
  }

  /** Two of a grid's first three rows must agree on its size, as the first may have the slip. */
  private OptionalInt sizeOfGridAhead() {
    ContentLine first = ahead.get(0);
    if (givenSize.isPresent()) {
      int size = givenSize.getAsInt();
      return first.width() != size * size && first.resemblesRow(size)
          ? givenSize
          : OptionalInt.empty();
    }
    if (first.width() > Variant.MAX_SIZE + ContentLine.SLIP || !ahead.has(1)) {
      return OptionalInt.empty();
    }
    boolean firstIsOdd = ahead.has(2) && ahead.get(1).width() == ahead.get(2).width();
    int size = ahead.get(firstIsOdd ? 1 : 0).width();
    boolean isGrid = Variant.isUsualSize(size)
        && first.resemblesRow(size)
        && ahead.get(1).resemblesRow(size)
        && (size != SIXTEEN || hasDigitsPastFour());
    return isGrid ? OptionalInt.of(size) : OptionalInt.empty();
  }

  /** Tells the rows of a 16×16 grid from whole 4×4 puzzles, of which one may have a slip. */
  private boolean hasDigitsPastFour() {
    int rows = 0;
    for (int i = 0; i < SIXTEEN && ahead.has(i) && ahead.get(i).resemblesRow(SIXTEEN); i++) {
      rows += ahead.get(i).cells().chars().anyMatch(c -> c > '4' && c != '_') ? 1 : 0;
    }
    return rows > 1;
  }

  private PuzzleText readGrid(int size) {
    List<ContentLine> rows = new ArrayList<>(List.of(ahead.take()));
    while (rows.size() < size
        && ahead.has(0)
        && ahead.get(0).resemblesRow(size)
        && !startsGrid(size)) {
      rows.add(ahead.take());
    }
    Line first = rows.get(0).line();
    StringBuilder text = new StringBuilder();
    long lineNumber = first.number();
    for (ContentLine row : rows) {
      Optional<InputFormatException> fault = row.fault();
      if (fault.isPresent()) {
        return PuzzleText.faulty(fault.get());
      }
      if (row.width() != size) {
        return PuzzleText.faulty(
            row.line().errorAt(0, "expected " + size + " cells in this row, found " + row.width()));
      }
      text.append("\n".repeat((int) (row.line().number() - lineNumber))).append(row.cells());
      lineNumber = row.line().number();
    }
    return rows.size() == size
        ? PuzzleText.of(new Line(first.number(), text.toString()), 0, text.length())
        : PuzzleText.faulty(
            first.errorAt(0, "expected " + size + " rows in this grid, found " + rows.size()));
  }

  /** A gap may lie within a grid, but not before as many rows in a run as make a whole one. */
  private boolean startsGrid(int size) {
    for (int i = 0; i < size; i++) {
      if (!ahead.has(i) || ahead.get(i).afterGap() != (i == 0)) {
        return false;
      }
    }
    return !ahead.has(size) || ahead.get(size).afterGap();
  }
}
