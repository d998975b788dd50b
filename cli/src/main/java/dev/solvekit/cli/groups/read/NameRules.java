package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.ColumnOptions.NameColumn;
import dev.solvekit.cli.groups.read.RecordFiles.SpacedName;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a name of a field: it gets its one spelling, a null token is none, a prefix goes first. */
final class NameRules {
  private static final Pattern ROUNDED = Pattern.compile(".*\\d[Ee]\\+\\d\\d");

  private final Spelling spelling;
  private final NullTokens nulls;
  private final List<NameColumn> columns;
  private final String[] prefixes;

  NameRules(Spelling spelling, NullTokens nulls, List<NameColumn> columns) {
    this.spelling = spelling;
    this.nulls = nulls;
    this.columns = columns;
    this.prefixes = columns.stream().map(NameColumn::prefix).toArray(String[]::new);
  }

  List<NameColumn> columns() {
    return columns;
  }

  int columnCount() {
    return prefixes.length;
  }

  /** See {@link RecordFiles#meaningsOf}. */
  List<SpacedName> meaningsOf(String text) {
    String value = spelling.of(text);
    String printed = spelling.dropsZeroFractions()
        ? value.substring(0, lengthWithoutZeroFraction(value))
        : value;
    return Stream.concat(
            columns.stream().map(column -> new SpacedName(column.space(), printed)),
            columns.stream().map(column -> new SpacedName(column.space(), column.prefix() + value)))
        .distinct()
        .toList();
  }

  /**
   * Turns a field of {@code row} into its name, which is empty if it is missing. {@code choice}
   * counts the chosen columns from 0.
   */
  void apply(RowReader row, int column, int choice, Doubts doubts) {
    FieldView field = row.field(column);
    if (field.isEmpty()) {
      return;
    }
    String suspect = nulls.suspectIn(field);
    spelling.foldCase(field);
    spelling.dropZeroFraction(field, 0);
    if (nulls.isDeclared(field) || (suspect != null && isMissing(suspect, row, column, doubts))) {
      field.shorten(0);
      return;
    }
    String prefix = prefixes[choice];
    if (!prefix.isEmpty()) {
      field.prepend(prefix);
    }
    noteMishaps(row, column, prefix.length(), doubts);
  }

  /** Turns a field of this command's own output into its name. It has its prefix already. */
  void applyToOwnOutput(RowReader row, int column, Doubts doubts) {
    FieldView field = row.field(column);
    spelling.foldCase(field);
    int start = prefixLengthOf(field);
    spelling.dropZeroFraction(field, start);
    noteMishaps(row, column, start, doubts);
  }

  boolean isMissingScore(FieldView field) {
    if (field.isEmpty()) {
      return true;
    }
    String suspect = nulls.suspectIn(field);
    spelling.foldCase(field);
    spelling.dropZeroFraction(field, 0);
    return nulls.isDeclared(field) || (suspect != null && nulls.isDeclaredInAnyCase(suspect));
  }

  int lengthWithoutZeroFraction(String name) {
    return Spelling.lengthWithoutZeroFraction(name, prefixLengthOf(name));
  }

  private int prefixLengthOf(CharSequence name) {
    for (String prefix : prefixes) {
      if (!prefix.isEmpty() && name.toString().startsWith(prefix)) {
        return prefix.length();
      }
    }
    return 0;
  }

  private boolean isMissing(String suspect, RowReader row, int column, Doubts doubts) {
    if (!NullTokens.isRefused(suspect)) {
      doubts.noteNullToken(row, column, suspect);
      return false;
    }
    if (!nulls.isDeclaredInAnyCase(suspect)) {
      throw row.errorAt(column, NullTokens.question(suspect, ""));
    }
    return true;
  }

  /** A spreadsheet saves long numbers as 1.23457E+15, and a data frame saves 12 as 12.0. */
  private static void noteMishaps(RowReader row, int column, int valueStart, Doubts doubts) {
    FieldView name = row.field(column);
    int length = name.length();
    if (length > 4 && name.charAt(length - 3) == '+' && ROUNDED.matcher(name).matches()) {
      doubts.noteRoundedNumber(row, column);
    } else if (Spelling.lengthWithoutZeroFraction(name, valueStart) < length) {
      doubts.noteZeroFraction(row, column);
    }
  }
}
