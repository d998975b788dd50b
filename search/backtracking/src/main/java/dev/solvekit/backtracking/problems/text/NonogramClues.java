package dev.solvekit.backtracking.problems.text;

import java.util.List;
import java.util.Optional;

/** The clues of a nonogram, and the checks that its reader and its adapter share. */
public record NonogramClues(List<List<Integer>> rows, List<List<Integer>> columns) {
  public static final int MAX_CELLS = 1 << 18;

  /** Returns what is wrong with a clue, as the end of a sentence about it. */
  public static Optional<String> faultOf(List<Integer> clue, int length) {
    long needed = -1;
    for (int block : clue) {
      if (block < 1) {
        return Optional.of("has a block of " + block + " cells");
      }
      needed += block + 1L;
    }
    return needed > length
        ? Optional.of("cannot fit: it needs " + needed + " cells, and there are " + length)
        : Optional.empty();
  }

  /** Returns whether the rows have as many black cells as the columns. */
  public boolean totalsAgree() {
    return blackCells(rows) == blackCells(columns);
  }

  private static long blackCells(List<List<Integer>> clues) {
    return clues.stream().flatMap(List::stream).mapToLong(block -> block).sum();
  }
}
