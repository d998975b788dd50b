package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.backtracking.sudoku.logic.Units.Overlap;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A digit whose places in one unit all lie in a second leaves the rest of the second. From a box it
 * is pointing, and from a line claiming.
 *
 * @param isDirect whether to find only those that leave the digit one place in a further unit of
 *     the first one's kind, and to place it there
 */
public record LockedCandidates(boolean isFromLine, boolean isDirect) implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Units units = marks.units();
    for (int unit : units.boxesFirst()) {
      for (int digit = 1; digit <= units.size() && startsFrom(units, unit); digit++) {
        Finding found = marks.places(unit, digit) == 0 ? null : find(marks, unit, digit);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private @Nullable Finding find(Marks marks, int unit, int digit) {
    int places = marks.places(unit, digit);
    for (Overlap second : marks.units().overlaps(unit)) {
      if ((places & ~second.placesHere()) != 0) {
        continue;
      }
      int outside = marks.places(second.unit(), digit) & ~second.placesThere();
      if (outside != 0) {
        Finding locked = Finding.removing(
                marks.listAt(1 << digit, second.unit(), outside),
                marks.listAt(1 << digit, unit, places),
                say -> "in " + say.units(unit) + ", " + say.digit(digit) + " must lie in "
                    + say.units(second.unit()))
            .in(unit, second.unit());
        Finding found = isDirect ? singleAfter(marks, locked, digit, second.unit()) : locked;
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private @Nullable Finding singleAfter(Marks marks, Finding locked, int digit, int second) {
    int lockedPlaces = placesOf(marks.units(), second, locked.pattern());
    for (Overlap third : marks.units().overlaps(second)) {
      int left = marks.places(third.unit(), digit) & ~third.placesThere();
      if (startsFrom(marks.units(), third.unit())
          && marks.units().isRow(third.unit()) == marks.units().isRow(locked.units()[0])
          && Integer.bitCount(left) == 1
          && (third.placesHere() & lockedPlaces) == 0) {
        return Finding.placing(
                marks.listAt(1 << digit, third.unit(), left)[0],
                locked.pattern(),
                say -> locked.reason().apply(say) + ", which leaves it one place in "
                    + say.units(third.unit()))
            .in(locked.units()[0], second, third.unit());
      }
    }
    return null;
  }

  private static int placesOf(Units units, int unit, int[] candidates) {
    int places = 0;
    for (int candidate : candidates) {
      places |= units.place(unit, Candidates.cell(candidate));
    }
    return places;
  }

  private boolean startsFrom(Units units, int unit) {
    return units.hasEveryDigit(unit) && units.isLine(unit) == isFromLine;
  }
}
