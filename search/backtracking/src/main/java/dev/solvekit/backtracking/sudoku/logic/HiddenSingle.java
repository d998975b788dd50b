package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/** A digit that has one place left in a unit goes there. */
public enum HiddenSingle implements Finder {
  /** The place is the last blank of its unit. */
  FULL_HOUSE,
  IN_BOX,
  IN_LINE;

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Units units = marks.units();
    for (int unit : units.boxesFirst()) {
      if (units.hasEveryDigit(unit)
          && (this == FULL_HOUSE || units.isLine(unit) == (this == IN_LINE))) {
        int once = 0;
        int twice = 0;
        for (int cell : units.cellsOf(unit)) {
          twice |= once & marks.candidates(cell);
          once |= marks.candidates(cell);
        }
        if (once != twice && (this != FULL_HOUSE || Integer.bitCount(once) == 1)) {
          return at(marks, unit, Integer.numberOfTrailingZeros(once & ~twice));
        }
      }
    }
    return null;
  }

  private static Finding at(Marks marks, int unit, int digit) {
    int[] only = marks.listAt(1 << digit, unit, marks.places(unit, digit));
    return Finding.placing(
            only[0], only, say -> say.digit(digit) + " has one place left in " + say.units(unit))
        .in(unit);
  }
}
