package dev.solvekit.cli.sudoku.read;

import static dev.solvekit.cli.sudoku.read.Variant.CLASSIC_SIZE;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Drops the labels above and beside a 9×9 grid, such as a spreadsheet's letters or the index that
 * pandas writes. They count up, and are one row or one column too many.
 */
final class GridLabels {
  private static final List<String> SEQUENCES =
      List.of("123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ", "abcdefghi");
  private static final Pattern ROW_LABEL = Pattern.compile("[\\s\"|]*([0-9A-Ja-i])\"?[,;\\t]?");

  private GridLabels() {}

  /** Leaves the grid at the front of {@code lines} without its labels, if it has any. */
  static void drop(LinesAhead lines) {
    ContentLine first = lines.get(0);
    if (first.width() != CLASSIC_SIZE && first.width() != CLASSIC_SIZE + 1) {
      return;
    }
    String top = CharMatcher.anyOf(" .").removeFrom(first.cells());
    boolean hasTop = SEQUENCES.contains(top)
        && endsAt(lines, CLASSIC_SIZE + 1)
        // Numerals could be a first row, if the last is only the sheet's margin.
        && !(first.resemblesRow(CLASSIC_SIZE) && lines.get(CLASSIC_SIZE).isEmptyRow());
    int start = hasTop ? 1 : 0;
    boolean mayHaveSide = hasTop || (first.width() > CLASSIC_SIZE && endsAt(lines, CLASSIC_SIZE));
    List<ContentLine> rows = mayHaveSide ? withoutRowLabels(lines, start) : List.of();
    for (int row = 0; row < rows.size(); row++) {
      lines.replace(start + row, rows.get(row));
    }
    if (hasTop && lines.get(1).width() == CLASSIC_SIZE) {
      lines.skip(1);
    }
  }

  /** Returns whether the first line has rows below it, {@code count} lines in all. */
  private static boolean endsAt(LinesAhead lines, int count) {
    for (int row = 1; row < count; row++) {
      if (!lines.has(row) || !lines.get(row).resemblesRow(CLASSIC_SIZE)) {
        return false;
      }
    }
    return !lines.get(count - 1).afterGap()
        && (!lines.has(count)
            || lines.get(count).afterGap()
            || lines.get(count).cells().equals(lines.get(0).cells())
            || !lines.get(count).resemblesRow(CLASSIC_SIZE));
  }

  /** Returns the nine rows from {@code start} less their labels, or none if they have none. */
  private static List<ContentLine> withoutRowLabels(LinesAhead lines, int start) {
    List<ContentLine> rows = new ArrayList<>();
    StringBuilder labels = new StringBuilder();
    boolean usesTenthColumn = start > 0;
    for (int row = start; row < start + CLASSIC_SIZE; row++) {
      ContentLine line = lines.get(row);
      Matcher label = ROW_LABEL.matcher(line.text());
      if (!label.lookingAt()) {
        return List.of();
      }
      labels.append(label.group(1));
      usesTenthColumn |= !line.isEmptyPast(CLASSIC_SIZE);
      String rest = " ".repeat(label.end()) + line.text().substring(label.end());
      rows.add(ContentLine.of(line.line(), rest, line.afterGap()));
    }
    boolean fits = usesTenthColumn && rows.stream().allMatch(row -> row.width() == CLASSIC_SIZE);
    return fits && SEQUENCES.contains(labels.toString()) ? rows : List.of();
  }
}
