package dev.solvekit.backtracking.sudoku.logic;

import com.google.common.primitives.Ints;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A digit whose places in some rows lie in only as many columns leaves the rest of those columns;
 * and likewise with columns for rows. Two make an X-wing, three a swordfish and four a jellyfish.
 */
public record Fish(int size) implements Finder {
  @Override
  public @Nullable Finding find(Marks marks, Meter meter) {
    int lines = marks.units().size();
    Finding found = null;
    for (int digit = 1; digit <= lines && lines >= 2 * size && found == null; digit++) {
      found = find(marks, digit, 0, lines);
      found = found == null ? find(marks, digit, lines, 0) : found;
    }
    return found;
  }

  /**
   * The base lines are numbered from {@code firstBase}, and those across from {@code firstCover}.
   */
  private @Nullable Finding find(Marks marks, int digit, int firstBase, int firstCover) {
    int[] placesByLine = new int[marks.units().size()];
    for (int line = 0; line < placesByLine.length; line++) {
      placesByLine[line] = marks.places(firstBase + line, digit);
    }
    return Subsets.find(placesByLine, size, size, (base, cover) -> {
      int[] removed = list(marks, digit, firstCover, cover, ~base);
      if (removed.length == 0) {
        return null;
      }
      int[] bases = Candidates.members(base).map(line -> firstBase + line).toArray();
      int[] covers = Candidates.members(cover).map(line -> firstCover + line).toArray();
      return Finding.removing(
              removed,
              list(marks, digit, firstBase, base, cover),
              say -> "in " + say.units(bases) + ", " + say.digit(digit) + " must lie in "
                  + say.units(covers))
          .in(bases);
    });
  }

  private static int[] list(Marks marks, int digit, int firstLine, int lines, int places) {
    int[] found = {};
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      int line = firstLine + Integer.numberOfTrailingZeros(rest);
      int open = marks.places(line, digit) & places;
      found = open == 0 ? found : Ints.concat(found, marks.listAt(1 << digit, line, open));
    }
    return found;
  }
}
