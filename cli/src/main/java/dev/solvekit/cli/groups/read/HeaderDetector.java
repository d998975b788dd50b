package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.Sample.Row;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what stands above the pairs in a sample: a header, and titles above that. */
final class HeaderDetector {
  /** What the options say about the header. */
  enum Mode {
    PRESENT,
    ABSENT,
    DETECT
  }

  private static final int MAX_TITLE_ROWS = 10;
  private static final int ROWS_THAT_SHOW_A_KIND = 3;
  private static final Pattern NUMBER_OR_EMAIL = Pattern.compile("[-+]?\\d+|[^@ ]+@[^@ ]+");
  private static final String SKIP_ADVICE = "pass over it with --skip-lines ";

  private final List<Row> rows;
  private final Columns columns;

  HeaderDetector(Sample sample, Columns columns) {
    this.rows = sample.rows();
    this.columns = columns;
  }

  /** Returns the index of the first row that is plainly a header, if it is near the top. */
  OptionalInt plainHeader() {
    return IntStream.range(0, Math.min(rows.size(), MAX_TITLE_ROWS + 1))
        .filter(index -> columns.hasNames()
            ? columns.areIn(rows.get(index))
            : looksLikeHeader(index) && !hasSiblings(index))
        .findFirst();
  }

  /** Returns the index of the header, if there is one. Any rows above it are titles. */
  OptionalInt header(Mode mode) {
    if (mode == Mode.ABSENT) {
      return OptionalInt.empty();
    }
    OptionalInt plain = plainHeader();
    if (plain.isPresent()) {
      insistOnTitlesAbove(plain.getAsInt());
      return plain;
    }
    refuseLikelyTitle();
    if (mode == Mode.PRESENT || columns.hasNames()) {
      return OptionalInt.of(0);
    }
    if (looksLikeHeader(0) || differsInKindFromTheRest()) {
      throw rows.get(0)
          .error("this row (" + rows.get(0).quoted()
              + ") may be column names or a pair; say which with --header or --no-header");
    }
    return OptionalInt.empty();
  }

  private void insistOnTitlesAbove(int headerIndex) {
    Row header = rows.get(headerIndex);
    for (Row row : rows.subList(0, headerIndex)) {
      if (row.filledCount() > 1) {
        throw row.error("line " + header.line() + " looks like a header, so this row may be a title"
            + " or a pair; " + SKIP_ADVICE + (header.line() - 1)
            + ", or keep all with --no-header");
      }
    }
  }

  /** Without a header below it, a title cannot be told from a name for sure. */
  private void refuseLikelyTitle() {
    Row first = rows.get(0);
    String text = first.cells().get(0);
    boolean standsApart = rows.size() > 1 && rows.get(1).line() > first.line() + 1;
    if (first.filledCount() == 1 && text.contains(" ") && standsApart) {
      throw first.error("this row (" + first.quoted() + ") may be a title or a comment; "
          + SKIP_ADVICE + first.line() + ", or keep it with --no-header");
    }
  }

  private boolean looksLikeHeader(int index) {
    Row row = rows.get(index);
    long named = row.cells().stream().filter(ColumnNames::looksLikeOne).count();
    return named >= Math.min(2, columns.choices().size())
        && (2 * named > row.filledCount()
            || (columns.areIn(row) && namesIn(row).allMatch(ColumnNames::looksLikeOne)));
  }

  /** {@code id1,id2} is a header above {@code 7,8}, but need not be one above {@code id2,id3}. */
  private boolean hasSiblings(int index) {
    Row row = rows.get(index);
    return rows.stream()
        .filter(other -> !other.cells().equals(row.cells()))
        .flatMap(this::namesIn)
        .anyMatch(other -> namesIn(row).anyMatch(cell -> ColumnNames.isSiblingOf(cell, other)));
  }

  /** Two words above nothing but numbers or addresses are suspect in any language. */
  private boolean differsInKindFromTheRest() {
    return rows.size() > ROWS_THAT_SHOW_A_KIND
        && columns.areIn(rows.get(0))
        && namesIn(rows.get(0)).allMatch(cell -> cell.matches("[#%]?\\p{L}[^@]*"))
        && rows.stream()
            .skip(1)
            .flatMap(this::namesIn)
            .allMatch(cell -> cell.isEmpty() || NUMBER_OR_EMAIL.matcher(cell).matches());
  }

  private Stream<String> namesIn(Row row) {
    return columns.areIn(row)
        ? columns.indexesIn(row).stream().limit(columns.nameCount()).map(row.cells()::get)
        : Stream.of();
  }
}
