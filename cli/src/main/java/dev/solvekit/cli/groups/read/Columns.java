package dev.solvekit.cli.groups.read;

import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.groups.read.Sample.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The columns that are read: those with names, then the score's if there is one.
 *
 * @param nameCount how many of the choices hold names
 */
record Columns(List<Choice> choices, int nameCount) {
  private static final int MAX_LISTED = 100;

  /** A column by its name or its number from 1, and the option that gave it. */
  record Choice(String option, String text) {
    /** The first column that no other choice takes. */
    static final Choice NEXT_FREE = new Choice("--columns", "");

    boolean isName() {
      return !text.matches("\\d{0,9}");
    }

    /** A name in another case counts only if there is none in the same. */
    List<Integer> matchesIn(Row row) {
      if (!isName()) {
        int number = Integer.parseInt(text);
        return number <= row.width() ? List.of(number - 1) : List.of();
      }
      List<Integer> exact = indexesWhere(text::equals, row);
      return exact.isEmpty() ? indexesWhere(text::equalsIgnoreCase, row) : exact;
    }
  }

  boolean hasNames() {
    return choices.stream().anyMatch(Choice::isName);
  }

  /** Returns whether {@code --columns} was left out, so that a file may have no other columns. */
  boolean areImplied() {
    return choices.stream().anyMatch(choice -> choice.text().isEmpty());
  }

  /** Returns whether {@code row} has all the columns. */
  boolean areIn(Row row) {
    return (!areImplied() || row.width() >= choices.size())
        && choices.stream()
            .allMatch(
                choice -> choice.text().isEmpty() || !choice.matchesIn(row).isEmpty());
  }

  /** Returns the index of each choice in {@code row}, which is the header if there are names. */
  List<Integer> indexesIn(Row row) {
    List<Integer> indexes = new ArrayList<>(Collections.nCopies(choices.size(), -1));
    for (int i = 0; i < choices.size(); i++) {
      Choice choice = choices.get(i);
      if (!choice.text().isEmpty()) {
        int index = indexOf(choice, row);
        if (indexes.contains(index)) {
          throw row.error(choice.option() + " names column " + (index + 1) + " twice");
        }
        indexes.set(i, index);
      }
    }
    for (int free = 0; indexes.contains(-1); free++) {
      if (free == row.width()) {
        throw row.error("expected " + choices.size() + " columns, found only " + list(row));
      }
      if (!indexes.contains(free)) {
        indexes.set(indexes.indexOf(-1), free);
      }
    }
    return indexes;
  }

  private static int indexOf(Choice choice, Row row) {
    List<Integer> matches = choice.matchesIn(row);
    if (matches.size() != 1) {
      throw row.error(choice.option() + ": expected one column " + Messages.quote(choice.text())
          + ", found " + (matches.isEmpty() ? "none" : matches.size()) + " among " + list(row));
    }
    return matches.get(0);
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
