package dev.solvekit.backtracking.sudoku.logic;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Cells that could be filled in two ways or none, but for a few extra candidates. In a puzzle with
 * one solution, one of the extras is therefore true. Players number what follows as types 1 to 4.
 *
 * @param pattern the candidates of the cells
 * @param extras those that keep the pattern from being deadly; at least one
 * @param surcharges the tenths above type 1: for types 2 and 4, and then for type 3 with a pair, a
 *     triple and so on
 */
@SuppressWarnings("ArrayRecordComponent") // Patterns are never compared.
record DeadlyPattern(
    Marks marks,
    int[] pattern,
    int[] extras,
    List<Integer> surcharges,
    Function<Wording, String> name) {
  /** Returns the simplest conclusion, if there is any. */
  @Nullable
  Finding conclude() {
    int[] cells = Candidates.cells(extras);
    int digits = Candidates.digits(extras);
    if (cells.length == 1) {
      return finding(marks.list(~digits, cells), say -> "");
    }
    Finding best = Integer.bitCount(digits) == 1 ? oneDigit(cells, digits) : null;
    for (int unit : marks.units().unitsOf(cells[0])) {
      int places = 0;
      for (int cell : cells) {
        places |= marks.units().place(unit, cell);
      }
      if (Integer.bitCount(places) == cells.length) {
        best = Finding.simpler(best, lockedDigit(unit, places, cells));
        best = Finding.simpler(best, nakedSubset(unit, places, digits));
      }
    }
    return best;
  }

  /** Type 2: the extras are all one digit, which leaves whatever sees them all. */
  private @Nullable Finding oneDigit(int[] cells, int digits) {
    int[] removed = marks.listSeeingAll(Integer.numberOfTrailingZeros(digits), cells);
    return removed.length == 0 ? null : finding(removed, say -> "").plus(surcharges.get(0));
  }

  /** Type 4: one of two cells takes an extra, and the other a digit that has no other place. */
  private @Nullable Finding lockedDigit(int unit, int places, int[] cells) {
    if (cells.length != 2 || !marks.units().hasEveryDigit(unit)) {
      return null;
    }
    int extraDigits = Candidates.digits(extras);
    for (int digit :
        Candidates.members(marks.candidates(cells[0]) & ~extraDigits).toArray()) {
      int[] removed = marks.list(~(extraDigits | 1 << digit), cells);
      if (marks.places(unit, digit) == places && removed.length > 0) {
        return finding(
                removed,
                say -> ", and " + say.digit(digit) + " has no other place in " + say.units(unit))
            .in(unit)
            .plus(surcharges.get(0));
      }
    }
    return null;
  }

  /** Type 3: the extras count as one cell of a naked subset. */
  private @Nullable Finding nakedSubset(int unit, int extraPlaces, int extraDigits) {
    int[] byPlace = marks.candidatesByPlace(unit);
    for (int place = 0; place < byPlace.length; place++) {
      boolean isOther = byPlace[place] != 0 && (extraPlaces & 1 << place) == 0;
      byPlace[place] = isOther ? byPlace[place] | extraDigits : 0;
    }
    Finding found = null;
    for (int size = 2; size <= surcharges.size() && found == null; size++) {
      found = Subsets.find(byPlace, size - 1, size, (places, digits) -> {
        int[] removed = marks.listAt(digits, unit, ~(places | extraPlaces));
        return removed.length == 0
            ? null
            : finding(
                    removed,
                    say -> ", which with " + say.cells(marks.units().cellsAt(unit, places))
                        + " uses up " + say.digits(digits) + " in " + say.units(unit))
                .in(unit)
                .plus(surcharges.get(Integer.bitCount(digits) - 1));
      });
    }
    return found;
  }

  private Finding finding(int[] removed, Function<Wording, String> rest) {
    return Finding.removing(
        removed,
        pattern,
        say -> name.apply(say) + " would not have a single solution unless " + say.anyOf(extras)
            + rest.apply(say));
  }
}
