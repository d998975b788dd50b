package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cells that share two candidates, and lie two to a unit so that the two digits would alternate
 * among them. If they held only those, the digits could be swapped for a second solution: a
 * {@link DeadlyPattern}. Four cells are a unique rectangle, and more a unique loop.
 */
public record UniqueLoop(int fewestCells, int mostCells) implements Finder {
  private static final List<Integer> SURCHARGES = List.of(0, 0, 2, 3);

  @Override
  public boolean assumesUniqueness() {
    return true;
  }

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    meter.check();
    Finding best = null;
    for (int start : marks.cellsWithTwoCandidates()) {
      best = Finding.simpler(best, new Search(marks, start).add(start, Search.FIRST_DIGIT, 0, 0));
    }
    return best;
  }

  /** Grows loops from their first cell that has only the two digits, depth first. */
  private final class Search {
    static final int FIRST_DIGIT = 1;
    static final int BOTH_DIGITS = 3;

    private final Marks marks;
    private final Units units;
    private final int start;
    private final int pair;
    private final int[] loop = new int[mostCells];
    private int length;

    /** By unit: which of the two digits its cells of the loop stand for. */
    private final int[] held;

    Search(Marks marks, int start) {
      this.marks = marks;
      this.units = marks.units();
      this.start = start;
      this.pair = marks.candidates(start);
      this.held = new int[units.count()];
    }

    /** Takes the number of cells with extra candidates so far, and those candidates' digits. */
    @Nullable
    Finding add(int cell, int digit, int cellsWithExtras, int extraDigits) {
      int extras = marks.candidates(cell) & ~pair;
      int crowded = cellsWithExtras + Integer.signum(extras);
      boolean fits = (extras != 0 || cell >= start)
          && (crowded <= 2 || Integer.bitCount(extraDigits | extras) == 1);
      for (int unit : units.unitsOf(cell)) {
        fits &= (held[unit] & digit) == 0;
      }
      for (int i = 0; i < length; i++) {
        fits &= loop[i] != cell;
      }
      if (!fits) {
        return null;
      }
      loop[length++] = cell;
      flip(cell, digit);
      Finding found = grow(crowded, extraDigits | extras);
      flip(cell, digit);
      length--;
      return found;
    }

    private void flip(int cell, int digit) {
      for (int unit : units.unitsOf(cell)) {
        held[unit] ^= digit;
      }
    }

    /** Gives a partner to a cell that is alone in a unit. If none is, the loop is closed. */
    private @Nullable Finding grow(int cellsWithExtras, int extraDigits) {
      for (int i = length - 1; i >= 0; i--) {
        for (int unit : units.unitsOf(loop[i])) {
          if (held[unit] != BOTH_DIGITS) {
            return length == mostCells ? null : partnerIn(unit, cellsWithExtras, extraDigits);
          }
        }
      }
      return length < fewestCells || extraDigits == 0 ? null : conclude();
    }

    private @Nullable Finding partnerIn(int unit, int cellsWithExtras, int extraDigits) {
      Finding best = null;
      for (int cell : units.cellsOf(unit)) {
        if ((marks.candidates(cell) & pair) == pair) {
          best = Finding.simpler(
              best, add(cell, BOTH_DIGITS ^ held[unit], cellsWithExtras, extraDigits));
        }
      }
      return best;
    }

    private @Nullable Finding conclude() {
      int[] cells = Arrays.stream(loop, 0, length).sorted().toArray();
      Finding found = new DeadlyPattern(
              marks,
              marks.list(~0, cells),
              marks.list(~pair, cells),
              SURCHARGES,
              say -> say.digits(pair) + " in " + say.cells(cells))
          .conclude();
      return found == null ? null : found.plus(length >= 10 ? 4 : (length - fewestCells) / 2);
    }
  }
}
