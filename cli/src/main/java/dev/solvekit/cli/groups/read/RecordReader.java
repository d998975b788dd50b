package dev.solvekit.cli.groups.read;

import com.google.common.primitives.Ints;
import dev.solvekit.core.InputFormatException;
import java.util.List;
import java.util.function.Consumer;

/** Holds each row of one file to its layout, and hands its names to a {@link RecordSink}. */
final class RecordReader {
  private static final int SIZE_COLUMN = 2;

  private final RowReader row;
  private final TableLayout layout;
  private final NameRules rules;
  private final Doubts doubts;
  private final boolean isOwnOutput;
  private final String[] header;

  /** The columns with names, and then the score's if there is one. */
  private final int[] columns;

  private final CharSequence[] names;

  private long rowCount;
  private long rowsWithAGap;
  private long rowsWithNoScore;
  private long repeatedHeaders;

  RecordReader(
      Lines lines, TableLayout layout, NameRules rules, Doubts doubts, boolean isOwnOutput) {
    this.row = new RowReader(lines, lines.rest(), layout.separator());
    this.layout = layout;
    this.rules = rules;
    this.doubts = doubts;
    this.isOwnOutput = isOwnOutput;
    this.columns = Ints.toArray(layout.columns());
    this.names = new CharSequence[isOwnOutput ? 2 : rules.columnCount()];
    List<Sample.Row> headings = layout.headings();
    List<String> cells =
        layout.headerMayRecur() ? headings.get(headings.size() - 1).cells() : List.of();
    this.header = cells.toArray(String[]::new);
  }

  boolean isOwnOutput() {
    return isOwnOutput;
  }

  /** Reads to the end. {@code notes} hears what the user should know. */
  void readInto(RecordSink sink, Consumer<String> notes) {
    for (int skipped = 0; skipped < layout.headings().size(); skipped++) {
      row.next();
    }
    for (; row.next(); rowCount++) {
      checkWidth();
      if (repeatsTheHeader()) {
        repeatedHeaders++;
      } else if (isOwnOutput) {
        readOwnRow(sink);
      } else {
        readRecord(sink);
      }
    }
    if (repeatedHeaders > 0) {
      notes.accept("passed over " + Messages.count(repeatedHeaders, "repeated header"));
    }
    if (rowsWithAGap > 0) {
      notes.accept(Messages.count(rowsWithAGap, "row") + " had an empty or missing name"
          + (names.length == 2 ? " and" : ", which") + " joined nothing");
    }
    if (rowsWithNoScore > 0) {
      notes.accept(Messages.count(rowsWithNoScore, "row") + " had no score and joined nothing");
    }
  }

  /**
   * A field too many or too few may be an unquoted separator or a lost one, which would put other
   * text in the names' columns.
   */
  private void checkWidth() {
    if (!layout.allowsWidth(row.count())) {
      throw misfit(layout.width());
    }
    for (int extra = layout.usedWidth(); extra < row.count(); extra++) {
      if (!row.field(extra).isEmpty()) {
        String which = extra == 2 ? "a third column" : "another column";
        throw row.count() == layout.width()
            ? row.errorAt(extra, "found " + which + "; choose those with names by --columns A,B")
            : misfit(extra);
      }
    }
  }

  private InputFormatException misfit(int fieldIndex) {
    if (startsLikeAComment()) {
      return row.errorAt(
          0, "expected a row like the others, found what may be a comment; remove it");
    }
    String separator = layout.separator().word();
    String advice = row.count() < layout.width()
        ? "the row is cut short, or has another separator"
        : "put quotes around a name that has a " + separator + " in it";
    return row.errorAt(
        fieldIndex,
        "expected " + layout.width() + " fields with a " + separator + " between, found "
            + row.count() + "; " + advice);
  }

  private boolean startsLikeAComment() {
    return !isOwnOutput && Comments.isPlainly(row.field(0)) && !row.isQuoted(0);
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

  private void readRecord(RecordSink sink) {
    if (startsLikeAComment()) {
      doubts.noteComment(row);
    }
    for (int choice = 0; choice < names.length; choice++) {
      rules.apply(row, columns[choice], choice, doubts);
    }
    double score = columns.length > names.length ? score() : Double.POSITIVE_INFINITY;
    if (collectNames()) {
      sink.add(row.line(), score, names);
    }
  }

  private void readOwnRow(RecordSink sink) {
    FieldView digits = row.field(SIZE_COLUMN);
    if (!Spelling.isDigits(digits, 0, digits.length())) {
      throw row.errorAt(
          SIZE_COLUMN, "expected the size of a group, found " + Messages.quote(digits.toString()));
    }
    long size = 0;
    for (int at = 0; at < digits.length(); at++) {
      size = Math.min(Integer.MAX_VALUE, 10 * size + digits.charAt(at) - '0');
    }
    for (int column : columns) {
      rules.applyToOwnOutput(row, column, doubts);
    }
    if (collectNames()) {
      sink.addEarlier(row.line(), names[0], names[1], (int) Math.max(1, size));
    }
  }

  /** Returns whether the row has any name. */
  @SuppressWarnings("ReferenceEquality")
  private boolean collectNames() {
    int missing = 0;
    for (int choice = 0; choice < names.length; choice++) {
      FieldView name = row.field(columns[choice]);
      // The views are reused, and to store a reference costs a memory fence under G1.
      if (names[choice] != name) {
        names[choice] = name;
      }
      missing += name.isEmpty() ? 1 : 0;
    }
    rowsWithAGap += Integer.signum(missing);
    return missing < names.length;
  }

  private double score() {
    int column = columns[names.length];
    String text = row.field(column).toString();
    if (rules.isMissingScore(row.field(column))) {
      rowsWithNoScore++;
      return Double.NaN;
    }
    double score = Scores.parse(text);
    if (Double.isNaN(score)) {
      String advice = rowCount == 0 && layout.headings().isEmpty()
          ? "if this row names the columns, say --header"
          : "if that is a missing value, say --null " + Messages.quote(text);
      throw row.errorAt(
          column, "expected a score such as 0.9, found " + Messages.quote(text) + "; " + advice);
    }
    return score;
  }
}
