package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/** Some cells of a unit that have only as many digits between them take those from the rest. */
public record NakedSubset(int size) implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    for (int unit : marks.units().boxesFirst()) {
      Finding found = Subsets.find(
          marks.candidatesByPlace(unit),
          size,
          size,
          (places, digits) -> conclude(marks, unit, places, digits));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Finding conclude(Marks marks, int unit, int places, int digits) {
    int[] removed = marks.listAt(digits, unit, ~places);
    if (removed.length == 0) {
      return null;
    }
    int[] cells = marks.units().cellsAt(unit, places);
    return Finding.removing(
            removed,
            marks.list(digits, cells),
            say -> "in " + say.units(unit) + ", " + say.cells(cells) + " can only be "
                + say.digits(digits))
        .in(unit);
  }
}
