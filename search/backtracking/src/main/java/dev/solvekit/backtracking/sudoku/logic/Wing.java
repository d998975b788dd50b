package dev.solvekit.backtracking.sudoku.logic;

import com.google.common.primitives.Ints;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cell with two candidates, x and z, beside an almost locked set: some cells of one unit that
 * have one digit more than their number, x and z among them. The cell sees every x of the set. So
 * if it is not z it is x, the set loses x, and the set must hold z. Whatever sees the cell and
 * every z of the set is therefore not z. This is the rule known as ALS-XZ.
 *
 * <p>If the cell also sees every z of the set, the set holds each of its other digits for certain,
 * and those leave the rest of its unit too.
 *
 * @param digits how many digits the wing has, which is also its number of cells
 * @param mostInCell how many candidates a cell may have: a wing of three is an XY-wing with 2, and
 *     an XYZ-wing with 3
 */
public record Wing(int digits, int mostInCell) implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    meter.check();
    Units units = marks.units();
    int[] pairs = marks.cellsWithTwoCandidates();
    List<Finding> found = new ArrayList<>();
    for (int unit : units.boxesFirst()) {
      int[] byPlace = marks.candidatesByPlace(unit);
      for (int place = 0; place < byPlace.length; place++) {
        byPlace[place] = Integer.bitCount(byPlace[place]) > mostInCell ? 0 : byPlace[place];
      }
      Finding simplest = Subsets.find(byPlace, digits - 1, digits, (places, held) -> {
        Finding wing = beside(marks, unit, places, held, pairs);
        if (wing == null || surcharge(byPlace, places) == 0) {
          return wing;
        }
        found.add(wing.plus(surcharge(byPlace, places)));
        return null;
      });
      if (simplest != null) {
        return simplest;
      }
    }
    return found.stream().min(Comparator.comparingInt(Finding::surcharge)).orElse(null);
  }

  /** The scale rates a wing of four or five higher, the nearer its fullest cell is to three. */
  private int surcharge(int[] byPlace, int places) {
    int fullest = Candidates.members(places)
        .map(place -> Integer.bitCount(byPlace[place]))
        .max()
        .orElseThrow();
    return digits > 5 ? 0 : Math.max(0, digits - 3 - Math.abs(fullest - 3));
  }

  private static @Nullable Finding beside(
      Marks marks, int unit, int places, int held, int[] pairs) {
    for (int cell : pairs) {
      int pair = marks.candidates(cell);
      if ((pair & ~held) != 0) {
        continue;
      }
      int seen = 0;
      for (int rest = pair; rest != 0; rest &= rest - 1) {
        int digit = Integer.numberOfTrailingZeros(rest);
        seen |=
            seesAll(marks.units(), cell, unit, marks.places(unit, digit) & places) ? 1 << digit : 0;
      }
      Finding found = seen == 0 || marks.units().place(unit, cell) != 0
          ? null
          : conclude(marks, unit, places, held, cell, seen);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static boolean seesAll(Units units, int cell, int unit, int places) {
    BitSet peers = units.peers(cell);
    int rest = places;
    while (rest != 0 && peers.get(units.cellsOf(unit)[Integer.numberOfTrailingZeros(rest)])) {
      rest &= rest - 1;
    }
    return rest == 0;
  }

  /** The {@code cell} sees all of the set's candidates for the {@code seen} digits. */
  private static @Nullable Finding conclude(
      Marks marks, int unit, int places, int held, int cell, int seen) {
    int pair = marks.candidates(cell);
    int certain = seen == pair ? held : pair & ~seen;
    int[] removed = {};
    for (int rest = certain; rest != 0; rest &= rest - 1) {
      int digit = Integer.numberOfTrailingZeros(rest);
      int[] holders = marks.units().cellsAt(unit, marks.places(unit, digit) & places);
      holders = (pair & 1 << digit) == 0 ? holders : Ints.concat(holders, new int[] {cell});
      removed = Ints.concat(removed, marks.listSeeingAll(digit, holders));
    }
    if (removed.length == 0) {
      return null;
    }
    int[] set = marks.units().cellsAt(unit, places);
    return Finding.removing(
            removed,
            marks.list(held, Ints.concat(set, new int[] {cell})),
            say -> say.cells(set) + " can only be " + say.digits(held) + ", and whichever "
                + say.cells(cell) + " takes of " + say.digits(pair) + ", these cells hold "
                + say.digits(certain) + " between them")
        .in(unit);
  }
}
