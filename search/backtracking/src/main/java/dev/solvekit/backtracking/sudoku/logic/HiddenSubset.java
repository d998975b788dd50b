package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Some digits that have only as many places in a unit take those places from all other digits.
 *
 * @param isDirect whether to find only those that leave another digit one place in the same unit,
 *     and to place it there
 */
public record HiddenSubset(int size, boolean isDirect) implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Units units = marks.units();
    int[] placesByDigit = new int[units.size() + 1];
    for (int unit : units.boxesFirst()) {
      for (int digit = 1; digit <= units.size(); digit++) {
        placesByDigit[digit] = units.hasEveryDigit(unit) ? marks.places(unit, digit) : 0;
      }
      Finding found = Subsets.find(
          placesByDigit, size, size, (digits, places) -> conclude(marks, unit, digits, places));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable Finding conclude(Marks marks, int unit, int digits, int places) {
    int[] cells = marks.units().cellsAt(unit, places);
    int[] removed = marks.list(~digits, cells);
    if (removed.length == 0) {
      return null;
    }
    Finding subset = Finding.removing(
            removed,
            marks.list(digits, cells),
            say -> "in " + say.units(unit) + ", the digits " + say.digits(digits) + " fit only in "
                + say.cells(cells))
        .in(unit);
    return isDirect ? singleAfter(marks, subset, unit, places) : subset;
  }

  private static @Nullable Finding singleAfter(Marks marks, Finding subset, int unit, int places) {
    for (int gone : subset.removed()) {
      int digit = Candidates.digit(gone);
      int left = marks.places(unit, digit) & ~places;
      if (Integer.bitCount(left) == 1) {
        return Finding.placing(
                marks.listAt(1 << digit, unit, left)[0],
                subset.pattern(),
                say -> subset.reason().apply(say) + ", which leaves " + say.digit(digit)
                    + " one place there")
            .in(unit);
      }
    }
    return null;
  }
}
