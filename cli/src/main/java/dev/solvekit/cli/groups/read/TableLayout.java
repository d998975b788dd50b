package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.Sample.Row;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * Where a file's names are.
 *
 * @param headings the rows above the records: any titles, then the header
 * @param headerMayRecur whether a row like the header is surely another header, as in joined files
 * @param width the number of fields in a row
 * @param usedWidth how many of them may be filled
 * @param columns the index of each of the {@link Columns}
 */
record TableLayout(
    Separator separator,
    List<Row> headings,
    boolean headerMayRecur,
    int width,
    int usedWidth,
    List<Integer> columns) {

  /** Works out the layout from a sample and the options. */
  static TableLayout of(Sample sample, HeaderDetector.Mode mode, Columns columns) {
    List<Row> rows = sample.rows();
    if (rows.isEmpty()) {
      return new TableLayout(sample.separator(), List.of(), false, 0, 0, List.of());
    }
    HeaderDetector detector = new HeaderDetector(sample, columns);
    OptionalInt header = detector.header(mode);
    boolean isPlain = header.isPresent() && detector.plainHeader().isPresent();
    List<Row> table = rows.subList(header.orElse(0), rows.size());
    Row first = table.get(0);
    if (!isPlain && (columns.choices().size() > 1 || first.width() > 1)) {
      refuseMisfit(first, table.subList(1, table.size()), sample.separator());
    }
    if (columns.areImplied()) {
      refuseWide(first, table, columns.choices().size());
    }
    List<Integer> indexes = columns.indexesIn(first);
    int used = columns.areImplied() ? Collections.max(indexes) + 1 : first.width();
    List<Row> headings = rows.subList(0, header.orElse(-1) + 1);
    return new TableLayout(sample.separator(), headings, isPlain, first.width(), used, indexes);
  }

  /** The first row sets the width, so it must not be the odd one out. */
  private static void refuseMisfit(Row first, List<Row> below, Separator separator) {
    String found = "found " + Messages.count(first.width(), "field") + " (" + first.quoted() + ")";
    // In a lone column, the spaces of some names are no sign of a second.
    boolean isLoneColumn = separator.isSpaces()
        ? below.isEmpty() || below.stream().anyMatch(row -> row.width() == 1)
        : below.stream().allMatch(row -> row.width() == 1);
    if (first.width() == 1 && isLoneColumn) {
      throw first.error("expected two names, " + found
          + "; add the second column, or name the separator with --separator");
    }
    int usual =
        below.stream().mapToInt(Row::width).filter(w -> w > 1).findFirst().orElse(0);
    boolean isOdd = below.size() > 1
        && first.width() != usual
        && below.stream().allMatch(row -> row.width() == usual)
        && !(separator.isTab() && first.filledWidth() == 2);
    if (first.width() == 1 || isOdd) {
      throw first.error("expected " + usual + " fields with a " + separator.word()
          + " between as below, " + found + "; if this is a title, pass over it with --skip-lines "
          + first.line());
    }
  }

  /** Columns that are empty throughout, as spreadsheets leave them, do not count. */
  private static void refuseWide(Row first, List<Row> table, int used) {
    if (table.stream().anyMatch(row -> row.width() == first.width() && row.filledWidth() > used)) {
      throw first.error("found " + first.width()
          + " columns; choose those with names by --columns A,B from " + Columns.list(first));
    }
  }

  /** Editors add and drop tabs at the end of a line. In a file of pairs that does no harm. */
  boolean allowsWidth(int count) {
    return count == width || (usedWidth == 2 && count >= 2 && separator.isTab());
  }
}
