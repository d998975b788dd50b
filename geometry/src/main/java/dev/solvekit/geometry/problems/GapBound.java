package dev.solvekit.geometry.problems;

import static dev.solvekit.geometry.problems.Lines.NE;
import static dev.solvekit.geometry.problems.Lines.NW;
import static dev.solvekit.geometry.problems.Lines.SE;
import static dev.solvekit.geometry.problems.Lines.SW;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.boxes.BoxSearch;

/**
 * The least gap that a box of {@link Lines} allows: the largest district has at least the most that
 * any is sure of, and the smallest at most the least that any can hope for.
 */
final class GapBound implements BoxSearch.Objective {
  private final RegionSums people;
  private final OuterDistrict[] outerDistricts;
  private final long everyone;

  GapBound(Grid grid, RegionSums people) {
    this.people = people;
    this.outerDistricts = OuterDistrict.allOn(grid, people);
    this.everyone = people.sum(Region.all());
  }

  @Override
  public long bound(Box box) {
    if (!Lines.fitTogether(box)) {
      return Long.MAX_VALUE;
    }
    long largest = between(box.high(NE), box.low(SW), box.high(NW), box.low(SE));
    long smallest = between(box.low(NE), box.high(SW), box.low(NW), box.high(SE));
    long leastLeftOver = everyone;
    long mostLeftOver = everyone;
    OuterDistrict loosest = outerDistricts[0];
    long mostUndecided = 0;
    for (OuterDistrict district : outerDistricts) {
      long least = district.least(box);
      long most = district.most(box);
      largest = max(largest, least);
      smallest = min(smallest, most);
      leastLeftOver -= most;
      mostLeftOver -= least;
      if (most - least > mostUndecided) {
        mostUndecided = most - least;
        loosest = district;
      }
    }
    // Once everyone is placed the gap is known, and only the first division in the box is wanted.
    box.splitOn(mostUndecided == 0 ? Lines.TOP_ROW : loosest.loosestBorder(box));
    return gap(max(largest, leastLeftOver), min(smallest, mostLeftOver));
  }

  /** Returns the total of district 5 with its sides on these lines. */
  private long between(int ne, int sw, int nw, int se) {
    return people.sum(Region.all().withinDiagonals(ne, sw).withinAntidiagonals(nw, se));
  }

  /** Whoever is not in the smallest district is in the other four, and likewise for the largest. */
  private long gap(long largest, long smallest) {
    long top = max(largest, (everyone + 4) / 5);
    long bottom = min(smallest, everyone / 5);
    return max(top, (everyone - bottom + 3) / 4) - min(bottom, (everyone - top) / 4);
  }
}
