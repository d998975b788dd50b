package dev.solvekit.cli.groups.read;

import com.google.common.base.Splitter;
import dev.solvekit.cli.shell.CommandFailure;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a name of a field: it gets its one spelling, a null token is none, a prefix goes first. */
final class NameRules {
  private static final Pattern ROUNDED = Pattern.compile(".*\\d[Ee]\\+\\d\\d");

  private final Spelling spelling;
  private final NullTokens nulls;
  private final List<String> prefixes;

  NameRules(Spelling spelling, NullTokens nulls, @Nullable String prefixOption) {
    this.spelling = spelling;
    this.nulls = nulls;
    this.prefixes = prefixOption == null ? List.of("", "") : parsePrefixes(prefixOption, spelling);
  }

  private static List<String> parsePrefixes(String option, Spelling spelling) {
    List<String> both = Splitter.on(',')
        .splitToStream(option)
        .map(FieldView.BLANK::trimLeadingFrom)
        .map(prefix -> spelling.folds() ? Spelling.fold(prefix) : prefix)
        .toList();
    // With id and id2, the ids 27 and 7 would both be id27.
    if (both.size() != 2
        || both.get(0).startsWith(both.get(1))
        || both.get(1).startsWith(both.get(0))) {
      throw CommandFailure.usage("--prefixes must be two, neither of which starts with the other,"
          + " such as lead:,contact: and not " + Messages.quote(option));
    }
    return both;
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
    String prefix = prefixes.get(choice);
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

  int lengthWithoutZeroFraction(String name) {
    return Spelling.lengthWithoutZeroFraction(name, prefixLengthOf(name));
  }

  private int prefixLengthOf(CharSequence name) {
    for (int i = 0; i < prefixes.size(); i++) {
      String prefix = prefixes.get(i);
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
