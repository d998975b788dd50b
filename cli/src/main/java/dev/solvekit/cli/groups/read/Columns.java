package dev.solvekit.cli.groups.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.solvekit.cli.groups.read.Sample.Row;
import dev.solvekit.cli.shell.CommandFailure;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The two columns that hold the names, each by its name or its number from 1. */
record Columns(List<String> choices) {
  static final Columns FIRST_TWO = new Columns(List.of("1", "2"));

  private static final int MAX_LISTED = 100;

  static Columns parse(String text) {
    List<String> choices = Splitter.on(',').trimResults(FieldView.BLANK).splitToList(text);
    if (choices.size() != 2 || choices.stream().anyMatch(choice -> choice.matches("0*"))) {
      throw CommandFailure.usage("--columns must be two names, or numbers from 1, with a comma"
          + " between, not " + Messages.quote(text));
    }
    return new Columns(choices);
  }

  private static boolean isNumber(String choice) {
    return choice.matches("\\d{1,9}");
  }

  boolean hasNames() {
    return !choices.stream().allMatch(Columns::isNumber);
  }

  /** Returns whether {@code row} has both columns. */
  boolean areIn(Row row) {
    return choices.stream().noneMatch(choice -> matches(choice, row).isEmpty());
  }

  /** Returns the two indexes in {@code row}, which is the header if there are names. */
  List<Integer> indexesIn(Row row) {
    List<Integer> indexes = choices.stream().map(choice -> indexOf(choice, row)).toList();
    if (indexes.get(0).equals(indexes.get(1))) {
      throw row.error("--columns names column " + (indexes.get(0) + 1) + " twice");
    }
    return indexes;
  }

  private static int indexOf(String choice, Row row) {
    List<Integer> matches = matches(choice, row);
    if (matches.size() != 1) {
      throw row.error("--columns: expected one column " + Messages.quote(choice) + ", found "
          + (matches.isEmpty() ? "none" : matches.size()) + " among " + list(row));
    }
    return matches.get(0);
  }

  /** A name in another case counts only if there is none in the same. */
  private static List<Integer> matches(String choice, Row row) {
    if (isNumber(choice)) {
      int number = Integer.parseInt(choice);
      return number <= row.width() ? List.of(number - 1) : List.of();
    }
    List<Integer> exact = indexesWhere(choice::equals, row);
    return exact.isEmpty() ? indexesWhere(choice::equalsIgnoreCase, row) : exact;
  }

  private static List<Integer> indexesWhere(Predicate<String> test, Row row) {
    return IntStream.range(0, row.width())
        .filter(index -> test.test(row.cells().get(index)))
        .boxed()
        .toList();
  }

  /** Returns the cells of {@code row} with their numbers, to choose from. */
  static String list(Row row) {
    return IntStream.range(0, Math.min(row.width(), MAX_LISTED))
        .mapToObj(index -> (index + 1) + " " + Messages.quote(row.cells().get(index)))
        .collect(joining(", ", "", row.width() > MAX_LISTED ? ", ..." : ""));
  }
}
