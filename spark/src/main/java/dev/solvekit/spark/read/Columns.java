package dev.solvekit.spark.read;

import dev.solvekit.spark.files.InputFile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns to read, each chosen by its name or its number from 1. */
record Columns(List<NameColumn> names, @Nullable String score) implements Serializable {
  /** Chooses the next column that nothing else does. No column may then be left over. */
  static final String NEXT_FREE = "";

  /** An earlier output's size is read as a score is. */
  static final Columns OF_EARLIER_OUTPUT =
      new Columns(List.of(new NameColumn("name", "", ""), new NameColumn("group", "", "")), "size");

  /** Returns the choices for the names, and then the score's if there is one. */
  List<String> choices() {
    return Stream.concat(names.stream().map(NameColumn::choice), Stream.ofNullable(score))
        .toList();
  }

  /** Returns whether any is chosen by its name. */
  boolean needHeader() {
    return choices().stream().anyMatch(choice -> !choice.equals(NEXT_FREE) && !isNumber(choice));
  }

  /** Returns the index of each choice among {@code all}, the columns of {@code file}. */
  List<Integer> indexesIn(List<String> all, InputFile file) {
    List<String> choices = choices();
    if (all.size() == 1 && choices.size() > 1) {
      throw file.error(
          "found only the column " + all + "; remove any title, or name the --separator");
    }
    List<Integer> free = new ArrayList<>(IntStream.range(0, all.size()).boxed().toList());
    free.removeAll(choices.stream()
        .filter(choice -> !choice.equals(NEXT_FREE))
        .map(choice -> indexOf(choice, all, file))
        .toList());
    int wanted = Collections.frequency(choices, NEXT_FREE);
    if (wanted > 0 && wanted != free.size()) {
      throw file.error("choose the columns with names by --columns A,B from " + all);
    }
    Iterator<Integer> next = free.iterator();
    List<Integer> indexes = new ArrayList<>();
    for (String choice : choices) {
      indexes.add(choice.equals(NEXT_FREE) ? next.next() : indexOf(choice, all, file));
    }
    if (indexes.stream().distinct().count() < indexes.size()) {
      throw file.error("a column is chosen twice in " + choices);
    }
    return indexes;
  }

  /** A name in another case counts only if there is none in the same. */
  static int indexOfName(String name, List<String> all, InputFile file) {
    int[] exact = indexesWhere(name::equals, all);
    int[] matches = exact.length > 0 ? exact : indexesWhere(name::equalsIgnoreCase, all);
    if (matches.length != 1) {
      throw file.error(
          "expected one column '" + name + "', found " + matches.length + " among " + all);
    }
    return matches[0];
  }

  private static int indexOf(String choice, List<String> all, InputFile file) {
    int number = isNumber(choice) ? Integer.parseInt(choice) : 0;
    return number >= 1 && number <= all.size() ? number - 1 : indexOfName(choice, all, file);
  }

  private static boolean isNumber(String choice) {
    return choice.matches("\\d{1,9}");
  }

  private static int[] indexesWhere(Predicate<String> test, List<String> all) {
    return IntStream.range(0, all.size()).filter(i -> test.test(all.get(i))).toArray();
  }
}
