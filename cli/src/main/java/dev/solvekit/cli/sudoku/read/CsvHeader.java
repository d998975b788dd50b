package dev.solvekit.cli.sudoku.read;

import com.google.common.base.Ascii;
import dev.solvekit.cli.sudoku.read.Fields.Span;
import dev.solvekit.cli.text.Line;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The first line of a table of puzzles, which says in which {@code column} they are. */
record CsvHeader(char separator, int column) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  private static final Set<String> NAMES =
      Set.of("puzzle", "puzzles", "quiz", "quizzes", "question");
  private static final Pattern SCIENTIFIC = Pattern.compile("[0-9]([.,][0-9]+)?[eE]\\+[0-9]+");

  /** Returns the header that {@code text} is, if it is one of two or more columns. */
  static Optional<CsvHeader> in(String text) {
    for (char separator : SEPARATORS) {
      List<Span> columns = Fields.columns(text, separator);
      for (int column = 0; column < columns.size() && columns.size() > 1; column++) {
        if (NAMES.contains(Ascii.toLowerCase(columns.get(column).of(text)))) {
          return Optional.of(new CsvHeader(separator, column));
        }
      }
    }
    return Optional.empty();
  }

  PuzzleText puzzleIn(Line record) {
    List<Span> columns = Fields.columns(record.text(), separator);
    if (column >= columns.size()) {
      return PuzzleText.faulty(record.errorAt(
          record.text().length(),
          "expected a puzzle in column " + (column + 1) + ", found the end of the line"));
    }
    Span field = columns.get(column);
    if (SCIENTIFIC.matcher(field.of(record.text())).matches()) {
      return PuzzleText.faulty(record.errorAt(
          field.start(),
          "a spreadsheet has rounded this puzzle to a number; save the column as text"));
    }
    return PuzzleText.of(record, field.start(), field.end());
  }
}
