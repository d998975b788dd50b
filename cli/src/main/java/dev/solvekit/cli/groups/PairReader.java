package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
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
  private final byte[][] header;

  private long rowsWithAGap;
  private long repeatedHeaders;
  private boolean sawRoundedNumber;

  PairReader(
      TextWindow window,
      Layout layout,
      NameRules names,
      Consumer<String> notes,
      boolean isOwnOutput) {
    this.row = new RowReader(window, layout.separator());
    this.layout = layout;
    this.names = names;
    this.notes = notes;
    this.isOwnOutput = isOwnOutput;
    List<Sample.Row> headings = layout.headings();
    List<String> cells =
        layout.headerMayRecur() ? headings.get(headings.size() - 1).cells() : List.of();
    this.header = cells.stream().map(cell -> cell.getBytes(UTF_8)).toArray(byte[][]::new);
  }

  /** Reads to the end, and returns the number of rows. */
  long readInto(Merger merger) throws IOException {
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
    Field first = row.field(layout.firstColumn());
    Field second = row.field(layout.secondColumn());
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
      if (!row.field(column).is(header[column])) {
        return false;
      }
    }
    return true;
  }

  private void checkSize() {
    Field size = row.field(SIZE_COLUMN);
    boolean isNumber = !size.isEmpty();
    for (int at = size.offset; at < size.offset + size.length; at++) {
      isNumber &= size.bytes[at] >= '0' && size.bytes[at] <= '9';
    }
    if (!isNumber) {
      throw row.errorAt(
          SIZE_COLUMN, "expected the size of a group, found " + Messages.quote(size.text()));
    }
  }

  /** A spreadsheet saves long numbers as 1.23457E+15, and so makes one name of many. */
  private void warnIfRounded(Field name) {
    if (name.length > 4
        && name.bytes[name.offset + name.length - 3] == '+'
        && !sawRoundedNumber
        && name.text().matches(".*\\d[Ee]\\+\\d\\d")) {
      sawRoundedNumber = true;
      notes.accept("warning: line " + row.line() + " has " + Messages.quote(name.text())
          + "; if a spreadsheet rounded the ids, different ones are now one name");
    }
  }
}
