package dev.solvekit.cli.groups.read;

import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What may be a name or a mishap. It is read as a name and noted with its rows; after the last
 * file, each doubt is a warning, or with {@code --strict} an error.
 */
final class Doubts {
  private static final int MAX_LINES_LISTED = 5;

  /** The rows of one file that have the same doubt. */
  private static final class Rows {
    final String file;
    final InputFormatException firstPlace;
    final List<Long> firstLines = new ArrayList<>();
    long count;
    long lastLine;

    Rows(RowReader row, int column) {
      file = row.fileName();
      firstPlace = row.errorAt(column, "");
    }

    void add(long line) {
      if (line != lastLine && count++ < MAX_LINES_LISTED) {
        firstLines.add(line);
      }
      lastLine = line;
    }

    @Override
    public String toString() {
      String start = Messages.count(count, "row") + (count == 1 ? " (line " : " (lines ");
      String end = count > MAX_LINES_LISTED ? ", ...)" : ")";
      return firstLines.stream().map(String::valueOf).collect(joining(", ", start, end));
    }
  }

  /** {@code wording} makes the sentence from a description of the rows. */
  private record Doubt(Rows rows, UnaryOperator<String> wording) {}

  private final Map<List<String>, Doubt> doubts = new LinkedHashMap<>();

  /** The rows with a name such as 12.0, in the first file that has any. */
  private @Nullable Rows zeroFractions;

  void noteNullToken(RowReader row, int column, String token) {
    note(row, column, token, rows -> NullTokens.question(token, " in " + rows));
  }

  void noteComment(RowReader row) {
    note(
        row,
        0,
        "comment",
        rows -> "the start of " + rows + " may mark a comment or be a name; remove a comment, or"
            + " put the name in quotes");
  }

  void noteRoundedNumber(RowReader row, int column) {
    String problem = "line " + row.line() + " has "
        + Messages.quote(row.field(column).toString())
        + "; if a spreadsheet rounded the ids, different ones are now one name";
    note(row, column, "rounded", rows -> problem);
  }

  private void note(RowReader row, int column, String key, UnaryOperator<String> wording) {
    doubts
        .computeIfAbsent(
            List.of(row.fileName(), key), unused -> new Doubt(new Rows(row, column), wording))
        .rows()
        .add(row.line());
  }

  /** A zero fraction alone is no doubt: see {@link #lookForTwins}. */
  void noteZeroFraction(RowReader row, int column) {
    if (zeroFractions == null) {
      zeroFractions = new Rows(row, column);
    }
    if (zeroFractions.file.equals(row.fileName())) {
      zeroFractions.add(row.line());
    }
  }

  /** Looks through the names of one id space for such as 12 beside 12.0 or 12.00. */
  void lookForTwins(List<String> names, NameRules rules) {
    if (zeroFractions == null) {
      return;
    }
    String first = "";
    long count = 0;
    for (String name : names) {
      String twin = shorterTwinOf(name, rules.lengthWithoutZeroFraction(name), names);
      if (twin != null && count++ == 0) {
        first = Messages.quote(twin) + " and " + Messages.quote(name);
      }
    }
    if (count > 0) {
      String twins = first + " are two names"
          + (count > 1 ? ", like " + Messages.count(count - 1, "more such pair") : "");
      doubts.putIfAbsent(
          List.of("twins"),
          new Doubt(
              zeroFractions,
              rows -> twins + "; --integers drops the .0 that stands in " + rows
                  + " and makes them one"));
    }
  }

  private static @Nullable String shorterTwinOf(String name, int point, List<String> names) {
    for (int length = point; length < name.length(); length += length == point ? 2 : 1) {
      if (names.contains(name.substring(0, length))) {
        return name.substring(0, length);
      }
    }
    return null;
  }

  /** Warns of each doubt, or if {@code isStrict} ends the command with all of them. */
  void report(Shell shell, boolean isStrict) {
    int left = doubts.size();
    for (Doubt doubt : doubts.values()) {
      Rows rows = doubt.rows();
      String problem = doubt.wording().apply(rows.toString());
      CommandFailure failure = CommandFailure.badInput(
          rows.file,
          InputFormatException.at(rows.firstPlace.line(), rows.firstPlace.column(), problem));
      if (!isStrict) {
        shell.tell(rows.file + ": warning: " + problem);
      } else if (--left > 0) {
        shell.report(failure);
      } else {
        throw failure;
      }
    }
  }
}
