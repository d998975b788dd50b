package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/** A cell that has one candidate left takes it. */
public record NakedSingle() implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    for (int cell = 0; cell < marks.units().cellCount(); cell++) {
      if (Integer.bitCount(marks.candidates(cell)) == 1) {
        int[] only = marks.list(~0, cell);
        return Finding.placing(
            only[0], only, say -> say.cells(Candidates.cells(only)) + " has one candidate left");
      }
    }
    return null;
  }
}
