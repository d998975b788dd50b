package dev.solvekit.cli.sudoku;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into puzzles, which are lines, grids of one row a line, or records under a CSV
 * header. A puzzle with a slip in it stays one puzzle, so that the answers after it keep their
 * places.
 */
final class PuzzleReader {
  /** A heading such as {@code Grid 07}, or the line that tells a spreadsheet its separator. */
  private static final Pattern LABEL = Pattern.compile(
      "(?i)\\s*\"?((grid|puzzles?|quiz(zes)?|sudoku)\\s*[0-9]{0,9}:?|sep=.)\"?\\s*");

  /**
   * A .sdk file has its clues under {@code [Puzzle]}, and a player's progress in other sections.
   */
  private static final Pattern SECTION = Pattern.compile("\\s*\\[[A-Za-z ]+]\\s*");

  private static final int SIXTEEN = 16;
  private static final int CLASSIC_CELLS = 81;

  private final InputFile input;
  private final OptionalInt givenSize;
  private final List<ContentLine> ahead = new ArrayList<>();
  private Optional<CsvHeader> header = Optional.empty();
  private boolean inOtherSection;

  PuzzleReader(InputFile input, OptionalInt givenSize) {
    this.input = input;
    this.givenSize = givenSize;
  }

  /** Returns the next puzzle, or null at the end. */
  @Nullable
  PuzzleText next() {
    if (!has(0)) {
      return null;
    }
    if (header.isPresent() && ahead.size() == 1) {
      return header.get().puzzleIn(ahead.remove(0).line());
    }
    OptionalInt size = sizeOfGridAhead();
    return size.isPresent() ? readGrid(size.getAsInt()) : ahead.remove(0).asPuzzle();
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
    if (first.width() > Variant.MAX_SIZE + ContentLine.SLIP || !has(1)) {
      return OptionalInt.empty();
    }
    boolean firstIsOdd = has(2) && ahead.get(1).width() == ahead.get(2).width();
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
    for (int i = 0; i < SIXTEEN && has(i) && ahead.get(i).resemblesRow(SIXTEEN); i++) {
      rows += ahead.get(i).cells().chars().anyMatch(c -> c > '4' && c != '_') ? 1 : 0;
    }
    return rows > 1;
  }

  private PuzzleText readGrid(int size) {
    List<ContentLine> rows = new ArrayList<>(List.of(ahead.remove(0)));
    while (rows.size() < size && has(0) && ahead.get(0).resemblesRow(size) && !startsGrid(size)) {
      rows.add(ahead.remove(0));
    }
    Line first = rows.get(0).line();
    StringBuilder text = new StringBuilder();
    long lineNumber = first.number();
    for (ContentLine row : rows) {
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
      if (!has(i) || ahead.get(i).afterGap() != (i == 0)) {
        return false;
      }
    }
    return !has(size) || ahead.get(size).afterGap();
  }

  /**
   * Reads until there is a line with cells at {@code index} of those ahead, if the file has one.
   */
  private boolean has(int index) {
    boolean afterGap = false;
    while (ahead.size() <= index) {
      Line line = input.nextLine();
      if (line == null) {
        return false;
      }
      int comment = header.isPresent() && !line.text().stripLeading().startsWith("#")
          ? -1
          : line.text().indexOf('#');
      String text = comment < 0 ? line.text() : line.text().substring(0, comment);
      ContentLine content = ContentLine.of(line, text, afterGap);
      if (isHeading(text, content) || inOtherSection || (text.isBlank() && content.width() == 0)) {
        afterGap = true;
      } else if (content.width() > 0
          && !(header.isPresent() && Fields.words(text).isEmpty())) {
        ahead.add(content);
      }
    }
    return true;
  }

  /** Takes note of a header or a section, and returns whether the line is that or a label. */
  private boolean isHeading(String text, ContentLine content) {
    if ((content.hasExtras() && content.width() >= CLASSIC_CELLS) || Fields.isPlain(text)) {
      return false;
    }
    if (SECTION.matcher(text).matches()) {
      inOtherSection = !text.strip().equalsIgnoreCase("[Puzzle]");
      return true;
    }
    Optional<CsvHeader> found = CsvHeader.in(text);
    header = found.or(() -> header);
    return found.isPresent() || LABEL.matcher(text).matches();
  }
}
