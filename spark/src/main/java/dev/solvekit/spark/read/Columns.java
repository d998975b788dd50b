package dev.solvekit.spark.read;

import dev.solvekit.spark.files.InputFile;
import java.io.Serializable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The columns to read, each by its name or its number from 1. None stands for a file's only two.
 */
record Columns(List<String> choices) implements Serializable {
  boolean hasNames() {
    return !choices.stream().allMatch(Columns::isNumber);
  }

  /** Returns the index of each choice among {@code all}, the columns of {@code file}. */
  List<Integer> indexesIn(List<String> all, InputFile file) {
    if (choices.isEmpty()) {
      if (all.size() != 2) {
        throw file.error("choose the columns with names by --columns A,B from " + all
            + (all.size() == 1 ? ", or name the --separator" : ""));
      }
      return List.of(0, 1);
    }
    List<Integer> indexes =
        choices.stream().map(choice -> indexOf(choice, all, file)).toList();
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
