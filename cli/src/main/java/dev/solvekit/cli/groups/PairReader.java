package dev.solvekit.cli.groups;

import java.util.List;
import java.util.function.Consumer;

/** Hands the pairs of one file to a {@link Merger}, and tells the user what it noticed. */
final class PairReader {
  private static final int SIZE_COLUMN = 2;

  private final RowReader row;
  private final Layout layout;
  private final NameRules names;
  private final Consumer<String> notes;
  private final boolean isOwnOutput;
  private final String[] header;

  private long rowsWithAGap;
  private long repeatedHeaders;
  private boolean sawRoundedNumber;

  PairReader(
      Lines lines, Layout layout, NameRules names, Consumer<String> notes, boolean isOwnOutput) {
    this.row = new RowReader(lines, lines.rest(), layout.separator());
    this.layout = layout;
    this.names = names;
    this.notes = notes;
    this.isOwnOutput = isOwnOutput;
    List<Sample.Row> headings = layout.headings();
    List<String> cells =
        layout.headerMayRecur() ? headings.get(headings.size() - 1).cells() : List.of();
    this.header = cells.toArray(String[]::new);
  }

  /** Reads to the end, and returns the number of rows. */
  long readInto(Merger merger) {
    for (int skipped = 0; skipped < layout.headings().size(); skipped++) {
      row.next();
    }
    long rows = 0;
    for (; row.next(); rows++) {
      readRow(merger);
    }
    if (repeatedHeaders > 0) {
      notes.accept("passed over " + Messages.count(repeatedHeaders, "repeated header"));
    }
    if (rowsWithAGap > 0) {
      notes.accept(
          Messages.count(rowsWithAGap, "row") + " had an empty or missing name and joined nothing");
    }
    return rows;
  }

  private void readRow(Merger merger) {
    layout.check(row);
    if (repeatsTheHeader()) {
      repeatedHeaders++;
      return;
    }
    if (isOwnOutput) {
      checkSize();
    }
    FieldView first = row.field(layout.firstColumn());
    FieldView second = row.field(layout.secondColumn());
    boolean hasFirst = names.apply(row, layout.firstColumn(), 0);
    boolean hasSecond = names.apply(row, layout.secondColumn(), 1);
    if (!hasFirst || !hasSecond) {
      rowsWithAGap++;
    }
    if (hasFirst || hasSecond) {
      warnIfRounded(first);
      warnIfRounded(second);
      merger.join(hasFirst ? first : second, hasSecond ? second : first);
    }
  }

  private boolean repeatsTheHeader() {
    if (header.length != row.count()) {
      return false;
    }
    for (int column = 0; column < header.length; column++) {
      if (!header[column].contentEquals(row.field(column))) {
        return false;
      }
    }
    return true;
  }

  private void checkSize() {
    FieldView size = row.field(SIZE_COLUMN);
    boolean isNumber = !size.isEmpty();
    for (int at = 0; at < size.length(); at++) {
      isNumber &= size.charAt(at) >= '0' && size.charAt(at) <= '9';
    }
    if (!isNumber) {
      throw row.errorAt(
          SIZE_COLUMN, "expected the size of a group, found " + Messages.quote(size.toString()));
    }
  }

  /** A spreadsheet saves long numbers as 1.23457E+15, and so makes one name of many. */
  private void warnIfRounded(FieldView name) {
    if (name.length() > 4
        && name.charAt(name.length() - 3) == '+'
        && !sawRoundedNumber
        && name.toString().matches(".*\\d[Ee]\\+\\d\\d")) {
      sawRoundedNumber = true;
      notes.accept("warning: line " + row.line() + " has " + Messages.quote(name.toString())
          + "; if a spreadsheet rounded the ids, different ones are now one name");
    }
  }
}
