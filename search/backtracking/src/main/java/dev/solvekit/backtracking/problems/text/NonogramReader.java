package dev.solvekit.backtracking.problems.text;

import com.google.common.base.Ascii;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one nonogram. */
public final class NonogramReader {
  /** A line under {@code rows} or {@code columns}, and where it starts. */
  private record Clue(List<Integer> blocks, int index, boolean isBlank) {}

  /** The rows, or the columns. */
  private final class Lines {
    final String kind;
    final String sizeKeyword;
    final List<Clue> read = new ArrayList<>();
    int size;
    int headingIndex = -1;

    Lines(String kind, String sizeKeyword) {
      this.kind = kind;
      this.sizeKeyword = sizeKeyword;
    }

    List<Clue> written() {
      return read.stream().filter(clue -> !clue.isBlank()).toList();
    }

    /** Where too few clues are written, blank lines stand for white ones, as the format allows. */
    List<Clue> clues() {
      if (size == 0 || headingIndex < 0) {
        throw cursor.expected(
            "a line that starts with '" + (size == 0 ? sizeKeyword : kind + "s") + "'");
      }
      if (written().size() == size) {
        return written();
      }
      if (read.size() < size || !read.stream().skip(size).allMatch(Clue::isBlank)) {
        throw miscounted();
      }
      return read.subList(0, size);
    }

    InputFormatException miscounted() {
      return cursor.errorAt(
          headingIndex,
          "the " + sizeKeyword + " is " + size + ", but there are clues for "
              + written().size() + " " + kind + "s (a white line's clue is 0)");
    }
  }

  private final TextCursor cursor;
  private final Lines rows = new Lines("row", "height");
  private final Lines columns = new Lines("column", "width");
  private @Nullable Lines section;

  public NonogramReader(CharSequence text) {
    this.cursor = new TextCursor(text);
  }

  public NonogramClues read() {
    while (!cursor.atEnd()) {
      readLine();
      if (!cursor.atEnd() && cursor.next() == '\r' && !cursor.atEnd() && cursor.peek() == '\n') {
        cursor.next();
      }
    }
    List<Clue> rowClues = rows.clues();
    List<Clue> columnClues = columns.clues();
    NonogramClues puzzle =
        new NonogramClues(fitted(rowClues, rows, columns), fitted(columnClues, columns, rows));
    for (Lines lines : List.of(rows, columns)) {
      // The blank line before the next heading would otherwise hide a clue that is missing.
      if (lines.written().size() != lines.size && !puzzle.totalsAgree()) {
        throw lines.miscounted();
      }
    }
    return puzzle;
  }

  private List<List<Integer>> fitted(List<Clue> clues, Lines lines, Lines across) {
    for (int line = 0; line < clues.size(); line++) {
      Optional<String> fault = NonogramClues.faultOf(clues.get(line).blocks(), across.size);
      if (fault.isPresent()) {
        throw cursor.errorAt(
            clues.get(line).index(),
            "the clue of " + lines.kind + " " + (line + 1) + " " + fault.get());
      }
    }
    return clues.stream().map(Clue::blocks).toList();
  }

  private void readLine() {
    boolean isBlank = !cursor.skipSpaces();
    int start = cursor.index();
    if (cursor.peek() == '#') {
      skipRestOfLine();
    } else if (Character.isLetter(cursor.peek())) {
      readKeywordLine();
    } else if (section != null) {
      section.read.add(new Clue(readBlocks(), start, isBlank));
    } else if (!isBlank) {
      throw cursor.expected("a keyword, such as 'width' or 'rows'");
    }
  }

  private void readKeywordLine() {
    int start = cursor.index();
    StringBuilder keyword = new StringBuilder();
    while (Character.isLetter(cursor.peek())) {
      keyword.append(cursor.next());
    }
    section = null;
    switch (Ascii.toLowerCase(keyword)) {
      case "width" -> readSize(columns, start);
      case "height" -> readSize(rows, start);
      case "rows" -> startSection(rows, start);
      case "columns" -> startSection(columns, start);
      case "color", "colour" -> throw inColour(start);
      default -> skipRestOfLine();
    }
    if (cursor.skipSpaces()) {
      throw cursor.expected("the end of the line");
    }
  }

  private void readSize(Lines lines, int start) {
    if (lines.size > 0) {
      throw givenTwice(lines.sizeKeyword, start);
    }
    cursor.skipSpaces();
    lines.size = readNumber("the " + lines.sizeKeyword);
    if (lines.size == 0) {
      throw cursor.errorAt(start, "the " + lines.sizeKeyword + " must be 1 or more");
    }
    if ((long) rows.size * columns.size > NonogramClues.MAX_CELLS) {
      throw cursor.errorAt(
          start, "the puzzle is too large: the limit is " + NonogramClues.MAX_CELLS + " cells");
    }
  }

  private void startSection(Lines lines, int start) {
    if (lines.headingIndex >= 0) {
      throw givenTwice(lines.kind + "s", start);
    }
    lines.headingIndex = start;
    section = lines;
  }

  private List<Integer> readBlocks() {
    List<Integer> blocks = new ArrayList<>();
    while (cursor.skipSpaces()) {
      blocks.add(readNumber("the length of a block"));
      if (Character.isLetter(cursor.peek())) {
        throw inColour(cursor.index());
      }
      if (cursor.skipSpaces() && cursor.peek() == ',') {
        cursor.next();
      }
    }
    return blocks.equals(List.of(0)) ? List.of() : blocks;
  }

  private int readNumber(String what) {
    if (!cursor.atDigit()) {
      throw cursor.expected(what);
    }
    return cursor.readInt(what);
  }

  private void skipRestOfLine() {
    while (!TextCursor.isLineEnd(cursor.peek())) {
      cursor.next();
    }
  }

  private InputFormatException inColour(int index) {
    return cursor.errorAt(
        index, "this is a colour nonogram, and only black-and-white ones can be solved");
  }

  private InputFormatException givenTwice(String keyword, int index) {
    return cursor.errorAt(index, "'" + keyword + "' is given twice, but a text holds one puzzle");
  }
}
