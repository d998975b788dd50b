package dev.solvekit.cli.groups.read;

import dev.solvekit.core.InputFormatException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Hands the pairs of one file on, and tells the user what it noticed. */
public final class RecordReader {
  private static final int SIZE_COLUMN = 2;

  private final RowReader row;
  private final TableLayout layout;
  private final NameRules names;
  private final Doubts doubts;
  private final Consumer<String> notes;
  private final boolean isOwnOutput;
  private final String[] header;

  private long rowsWithAGap;
  private long repeatedHeaders;

  RecordReader(
      Lines lines,
      TableLayout layout,
      NameRules names,
      Doubts doubts,
      Consumer<String> notes,
      boolean isOwnOutput) {
    this.row = new RowReader(lines, lines.rest(), layout.separator());
    this.layout = layout;
    this.names = names;
    this.doubts = doubts;
    this.notes = notes;
    this.isOwnOutput = isOwnOutput;
    List<Sample.Row> headings = layout.headings();
    List<String> cells =
        layout.headerMayRecur() ? headings.get(headings.size() - 1).cells() : List.of();
    this.header = cells.toArray(String[]::new);
  }

  /** Reads to the end, and returns the number of rows. */
  public long readInto(BiConsumer<CharSequence, CharSequence> pairs) {
    for (int skipped = 0; skipped < layout.headings().size(); skipped++) {
      row.next();
    }
    long rows = 0;
    for (; row.next(); rows++) {
      readRow(pairs);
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

  private void readRow(BiConsumer<CharSequence, CharSequence> pairs) {
    boolean mayBeAComment = !isOwnOutput && startsLikeAComment();
    try {
      layout.check(row);
    } catch (InputFormatException misfit) {
      throw mayBeAComment
          ? row.errorAt(0, "expected a row like the others, found what may be a comment; remove it")
          : misfit;
    }
    if (repeatsTheHeader()) {
      repeatedHeaders++;
      return;
    }
    if (mayBeAComment) {
      doubts.noteComment(row);
    }
    if (isOwnOutput) {
      checkSize();
      names.applyToOwnOutput(row, layout.firstColumn(), doubts);
      names.applyToOwnOutput(row, layout.secondColumn(), doubts);
    } else {
      names.apply(row, layout.firstColumn(), 0, doubts);
      names.apply(row, layout.secondColumn(), 1, doubts);
    }
    FieldView first = row.field(layout.firstColumn());
    FieldView second = row.field(layout.secondColumn());
    if (first.isEmpty() || second.isEmpty()) {
      rowsWithAGap++;
    }
    if (!first.isEmpty() || !second.isEmpty()) {
      pairs.accept(first.isEmpty() ? second : first, second.isEmpty() ? first : second);
    }
  }

  private boolean startsLikeAComment() {
    return Comments.isPlainly(row.field(0)) && !row.isQuoted(0);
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
    if (!Spelling.isDigits(size, 0, size.length())) {
      throw row.errorAt(
          SIZE_COLUMN, "expected the size of a group, found " + Messages.quote(size.toString()));
    }
  }
}
