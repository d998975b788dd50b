package dev.solvekit.cli.sudoku.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines that a warning is about: the first few, and how many there are. */
final class LineNumbers {
  private static final int MOST_NAMED = 10;

  private final List<String> first = new ArrayList<>();
  private long count;

  void add(long number) {
    if (count++ < MOST_NAMED) {
      first.add(Long.toString(number));
    }
  }

  /** Returns a warning such as {@code lines 2, 4: problem}, if there are any lines. */
  Optional<String> warning(String problem) {
    String more = count > MOST_NAMED ? " and " + (count - MOST_NAMED) + " more" : "";
    return count == 0
        ? Optional.empty()
        : Optional.of(
            (count == 1 ? "line " : "lines ") + String.join(", ", first) + more + ": " + problem);
  }
}
