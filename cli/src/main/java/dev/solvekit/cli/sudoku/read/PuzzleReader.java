package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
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

  /** The puzzles that stood on one line and had the cells of a grid below 9×9. */
  private final LineNumbers smallLines = new LineNumbers();

  private boolean hasClassicLines;

  /** Takes the symbol for a {@code blank}, if the user has named one. */
  public PuzzleReader(
      InputFile input, Variant variant, @Nullable Character blank, boolean hasComments) {
    this.ahead = new LinesAhead(input, variant, blank, hasComments);
    this.givenSize = variant.size();
    this.margins = new SheetMargins(ahead, givenSize);
  }

  /** Returns the next puzzle, or null at the end. */
  public @Nullable PuzzleText next() {
    if (ahead.has(0) && ahead.header().isEmpty()) {
      if (givenSize.orElse(Variant.CLASSIC_SIZE) == Variant.CLASSIC_SIZE) {
        GridLabels.drop(ahead);
      }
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
      return noteSize(header.get().puzzleIn(ahead.take().line()));
    }
    if (hasOneCellOnEachLine()) {
      return join(Stream.generate(ahead::take).limit(Variant.CLASSIC_CELLS).toList());
    }
    OptionalInt size = sizeOfGridAhead();
    return size.isPresent() ? readGrid(size.getAsInt()) : noteSize(ahead.take().asPuzzle());
  }

  /** Returns what may have been read in another way than was meant, once the file is read. */
  public List<String> warnings() {
    Optional<String> cutShort = smallLines
        .warning("read as smaller grids among those of size 9; --size 9 refuses lines cut short")
        .filter(warning -> hasClassicLines && givenSize.isEmpty());
    return Stream.concat(ahead.warnings(), cutShort.stream()).toList();
  }

  private PuzzleText noteSize(PuzzleText puzzle) {
    int length = puzzle.end() - puzzle.start();
    String text = puzzle.line().text();
    int cells = length == Variant.CLASSIC_CELLS && Fields.isPlain(text)
        ? length
        : Fields.countCells(text, puzzle.start(), puzzle.end());
    hasClassicLines |= cells == Variant.CLASSIC_CELLS;
    if (cells == 4 * 4 || cells == 6 * 6 || cells == 8 * 8) {
      smallLines.add(puzzle.line().number());
    }
    return puzzle;
  }

  /** That is how JSON is laid out when it is indented. */
  private boolean hasOneCellOnEachLine() {
    int lines = 0;
    while (lines < Variant.CLASSIC_CELLS && ahead.has(lines) && ahead.get(lines).width() == 1) {
      lines++;
    }
    return lines == Variant.CLASSIC_CELLS && givenSize.orElse(0) != 1;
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
    for (ContentLine row : rows) {
      Optional<InputFormatException> fault = row.fault();
      if (fault.isPresent()) {
        return PuzzleText.faulty(fault.get());
      }
      if (row.width() != size) {
        return PuzzleText.faulty(
            row.line().errorAt(0, "expected " + size + " cells in this row, found " + row.width()));
      }
    }
    String problem = "expected " + size + " rows in this grid, found " + rows.size();
    return rows.size() == size
        ? join(rows)
        : PuzzleText.faulty(rows.get(0).line().errorAt(0, problem));
  }

  /** Each cell keeps its line and column, for messages. */
  private static PuzzleText join(List<ContentLine> rows) {
    long first = rows.get(0).line().number();
    StringBuilder text = new StringBuilder();
    long lineNumber = first;
    for (ContentLine row : rows) {
      text.append("\n".repeat((int) (row.line().number() - lineNumber))).append(row.cells());
      lineNumber = row.line().number();
    }
    return PuzzleText.of(new Line(first, text.toString()), 0, text.length());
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
