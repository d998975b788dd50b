package dev.solvekit.geometry.problems;

import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The slow twin: every division in order, cell by cell, straight from the rules. */
final class NaiveDivisions {
  private NaiveDivisions() {}

  record Candidate(int x, int y, int d1, int d2) {
    static Candidate of(Division division) {
      return new Candidate(
          division.top().row(),
          division.top().column(),
          division.leftLength(),
          division.rightLength());
    }

    boolean fits(IntGrid grid) {
      return x >= 0
          && d1 >= 1
          && d2 >= 1
          && x + d1 + d2 < grid.rows()
          && y - d1 >= 0
          && y + d2 < grid.columns();
    }

    int districtOf(int r, int c) {
      if (r < x + d1 && c <= y && r + c < x + y) {
        return 1;
      }
      if (r <= x + d2 && c > y && r - c < x - y) {
        return 2;
      }
      if (r >= x + d1 && c < y - d1 + d2 && r - c > x - y + 2 * d1) {
        return 3;
      }
      return r > x + d2 && c >= y - d1 + d2 && r + c > x + y + 2 * d2 ? 4 : 5;
    }

    List<Long> totals(IntGrid grid) {
      long[] totals = new long[5];
      for (int r = 0; r < grid.rows(); r++) {
        for (int c = 0; c < grid.columns(); c++) {
          totals[districtOf(r, c) - 1] += grid.get(r, c);
        }
      }
      return Arrays.stream(totals).boxed().toList();
    }

    long gap(IntGrid grid) {
      List<Long> totals = totals(grid);
      return Collections.max(totals) - Collections.min(totals);
    }
  }

  static Candidate firstBest(IntGrid grid) {
    List<Candidate> all = new ArrayList<>();
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      for (int d1 = 1; d1 < grid.rows(); d1++) {
        for (int d2 = 1; d2 < grid.rows(); d2++) {
          all.add(new Candidate(cell / grid.columns(), cell % grid.columns(), d1, d2));
        }
      }
    }
    all.removeIf(candidate -> !candidate.fits(grid));
    List<Long> gaps = all.stream().map(candidate -> candidate.gap(grid)).toList();
    return all.get(gaps.indexOf(Collections.min(gaps)));
  }
}
