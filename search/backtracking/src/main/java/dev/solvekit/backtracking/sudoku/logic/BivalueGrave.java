package dev.solvekit.backtracking.sudoku.logic;

import com.google.common.primitives.Ints;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bivalue universal grave, or BUG: every blank has two candidates, and every candidate stands
 * twice in each of its units. Any solution of that has a twin that takes the other candidate
 * everywhere, so it is a {@link DeadlyPattern}.
 */
public record BivalueGrave() implements Finder {
  private static final List<Integer> SURCHARGES = List.of(1, 2, 3, 4, 5);

  @Override
  public boolean assumesUniqueness() {
    return true;
  }

  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    Units units = marks.units();
    int[] extras = {};
    for (int cell = 0; cell < units.cellCount(); cell++) {
      int extraDigits = Integer.bitCount(marks.candidates(cell)) > 2 ? crowded(marks, cell) : 0;
      if (marks.digits()[cell] == 0
          && Integer.bitCount(marks.candidates(cell) ^ extraDigits) != 2) {
        return null;
      }
      extras = Ints.concat(extras, marks.list(extraDigits, cell));
    }
    if (extras.length == 0 || !isGraveWithout(marks, extras)) {
      return null;
    }
    int[] pattern = marks.list(~0, Candidates.cells(extras));
    return new DeadlyPattern(marks, pattern, extras, SURCHARGES, say -> "the grid").conclude();
  }

  /** Returns the digits of {@code cell} that have more than two places in each of its units. */
  private static int crowded(Marks marks, int cell) {
    int digits = marks.candidates(cell);
    for (int unit : marks.units().unitsOf(cell)) {
      for (int rest = digits; rest != 0; rest &= rest - 1) {
        if (Integer.bitCount(marks.places(unit, Integer.numberOfTrailingZeros(rest))) <= 2) {
          digits ^= Integer.lowestOneBit(rest);
        }
      }
    }
    return digits;
  }

  private static boolean isGraveWithout(Marks marks, int[] extras) {
    Marks grave = marks.copy();
    for (int extra : extras) {
      grave.remove(Candidates.cell(extra), 1 << Candidates.digit(extra));
    }
    Units units = marks.units();
    return IntStream.range(0, units.count())
        .allMatch(unit -> units.hasEveryDigit(unit)
            && IntStream.rangeClosed(1, units.size())
                .map(digit -> Integer.bitCount(grave.places(unit, digit)))
                .allMatch(places -> places == 0 || places == 2));
  }
}
