package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.Sample.Row;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's pairs are.
 *
 * @param headings the rows above the pairs: any titles, then the header
 * @param headerMayRecur whether a row like the header is surely another header, as in joined files
 * @param width the number of fields in a row
 * @param isWide whether columns besides those of the names may be filled
 */
record TableLayout(
    Separator separator,
    List<Row> headings,
    boolean headerMayRecur,
    int width,
    boolean isWide,
    int firstColumn,
    int secondColumn) {

  /** Works out the layout from a sample and the options. */
  static TableLayout of(Sample sample, HeaderDetector.Mode mode, @Nullable Columns chosen) {
    List<Row> rows = sample.rows();
    if (rows.isEmpty()) {
      return new TableLayout(sample.separator(), List.of(), false, 2, false, 0, 1);
    }
    Columns columns = chosen == null ? Columns.FIRST_TWO : chosen;
    HeaderDetector headings = new HeaderDetector(sample, columns);
    OptionalInt header = headings.header(mode);
    boolean isPlain = header.isPresent() && headings.plainHeader().isPresent();
    List<Row> table = rows.subList(header.orElse(0), rows.size());
    Row first = table.get(0);
    if (!isPlain) {
      refuseMisfit(first, table.subList(1, table.size()), sample.separator());
    }
    if (chosen == null) {
      refuseWide(first, table);
    }
    List<Integer> indexes = columns.indexesIn(first);
    return new TableLayout(
        sample.separator(),
        rows.subList(0, header.orElse(-1) + 1),
        isPlain,
        first.width(),
        chosen != null && first.width() > 2,
        indexes.get(0),
        indexes.get(1));
  }

  /** The first row sets the width, so it must not be the odd one out. */
  private static void refuseMisfit(Row first, List<Row> below, Separator separator) {
    String found = "found " + Messages.count(first.width(), "field") + " (" + first.quoted() + ")";
    // In a lone column, the spaces of some names are no sign of a second.
    boolean isLoneColumn = separator.equals(Separator.SPACES)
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
        && !(separator.equals(Separator.TAB) && first.filledWidth() == 2);
    if (first.width() == 1 || isOdd) {
      throw first.error("expected " + usual + " fields with a " + separator.word()
          + " between as below, " + found + "; if this is a title, pass over it with --skip-lines "
          + first.line());
    }
  }

  /** Columns that are empty throughout, as spreadsheets leave them, do not count. */
  private static void refuseWide(Row first, List<Row> table) {
    if (table.stream().anyMatch(row -> row.width() == first.width() && row.filledWidth() > 2)) {
      throw first.error("found " + first.width()
          + " columns; choose the two with names by --columns A,B from " + Columns.list(first));
    }
  }

  /**
   * Insists that the current row has this layout. A field too many or too few may be an unquoted
   * separator or a lost one, which would put other text in the names' columns.
   */
  void check(RowReader row) {
    int count = row.count();
    if (!allowsWidth(count)) {
      throw misfit(row, width);
    }
    for (int extra = 2; extra < count && !isWide; extra++) {
      if (!row.field(extra).isEmpty()) {
        throw count == width
            ? row.errorAt(extra, "found a third column; choose the two with names by --columns A,B")
            : misfit(row, extra);
      }
    }
  }

  boolean allowsWidth(int count) {
    return count == width || (!isWide && count >= 2 && separator.equals(Separator.TAB));
  }

  private RuntimeException misfit(RowReader row, int fieldIndex) {
    String advice = row.count() < width
        ? "the row is cut short, or has another separator"
        : "put quotes around a name that has a " + separator.word() + " in it";
    return row.errorAt(
        fieldIndex,
        "expected " + width + " fields with a " + separator.word() + " between, found "
            + row.count() + "; " + advice);
  }
}
