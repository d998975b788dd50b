package dev.solvekit.geometry.problems;

import static dev.solvekit.geometry.problems.DivisionAxes.NE;
import static dev.solvekit.geometry.problems.DivisionAxes.NW;
import static dev.solvekit.geometry.problems.DivisionAxes.SE;
import static dev.solvekit.geometry.problems.DivisionAxes.SW;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.boxes.BoxSearch;

/**
 * The least gap that a box of {@link DivisionAxes} allows: the largest district has at least the
 * most that any is sure of, and the smallest at most the least that any can hope for.
 */
final class GapBound implements BoxSearch.Objective {
  private static final OuterDistrict[] OUTER = OuterDistrict.values();

  private final RegionSums people;
  private final Grid grid;
  private final long everyone;

  GapBound(Grid grid, RegionSums people) {
    this.people = people;
    this.grid = grid;
    this.everyone = people.sum(Region.all());
  }

  @Override
  public long bound(Box box) {
    if (!DivisionAxes.fitTogether(box)) {
      return Long.MAX_VALUE;
    }
    long largest = (everyone + 4) / 5;
    long smallest = everyone / 5;
    long leastLeftOver = everyone;
    long mostLeftOver = everyone;
    OuterDistrict loosest = OUTER[0];
    long mostUndecided = 0;
    for (OuterDistrict district : OUTER) {
      long least = district.least(grid, people, box);
      long most = district.most(grid, people, box);
      largest = max(largest, least);
      smallest = min(smallest, most);
      if (gap(largest, smallest) > box.cutoff()) {
        return gap(largest, smallest);
      }
      leastLeftOver -= most;
      mostLeftOver -= least;
      if (most - least > mostUndecided) {
        mostUndecided = most - least;
        loosest = district;
      }
    }
    largest = max(largest, between(box.high(NE), box.low(SW), box.high(NW), box.low(SE)));
    smallest = min(smallest, between(box.low(NE), box.high(SW), box.low(NW), box.high(SE)));
    long gap = gap(max(largest, leastLeftOver), min(smallest, mostLeftOver));
    if (gap <= box.cutoff()) {
      // Once everyone is placed the gap is known, and only the first division in the box is wanted.
      box.splitOn(
          mostUndecided == 0 ? DivisionAxes.TOP_ROW : loosest.loosestBorder(grid, people, box));
    }
    return gap;
  }

  /** Returns the total of district 5 with its sides on these lines. */
  private long between(int ne, int sw, int nw, int se) {
    return people.sum(Region.all().withinDiagonals(ne, sw).withinAntidiagonals(nw, se));
  }

  /** Whoever is not in the smallest district is in the other four, and likewise for the largest. */
  private long gap(long largest, long smallest) {
    return max(largest, (everyone - smallest + 3) >> 2) - min(smallest, (everyone - largest) >> 2);
  }
}
