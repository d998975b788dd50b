package dev.solvekit.geometry.partition;

import static java.lang.Math.floorDiv;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.boxes.BoxSearch;
import java.util.List;

/**
 * The least gap that a box of positions allows. The largest part has at least the most that any is
 * sure of, and the smallest at most the least that any can hope for. The last part also has
 * whatever the others leave. Each box is split at the border that leaves the most people undecided,
 * which settles a heavy cell in a few steps.
 */
final class GapBound implements BoxSearch.Objective {
  private final RegionSums people;
  private final Grid grid;
  private final LineRule[] rules;
  private final MovingRegion[] parts;
  private final long everyone;

  GapBound(RegionSums people, Grid grid, List<LineRule> rules, List<MovingRegion> parts) {
    this.people = people;
    this.grid = grid;
    this.rules = rules.toArray(new LineRule[0]);
    this.parts = parts.toArray(new MovingRegion[0]);
    this.everyone = people.sum(Region.all());
  }

  @Override
  public long bound(Box box) {
    for (LineRule rule : rules) {
      if (!rule.narrow(box)) {
        return Long.MAX_VALUE;
      }
    }
    long largest = -floorDiv(-everyone, parts.length);
    long smallest = everyone / parts.length;
    long leastLeftOver = everyone;
    long mostLeftOver = everyone;
    MovingRegion loosest = parts[0];
    long mostUndecided = 0;
    for (int i = 0; i < parts.length; i++) {
      boolean isLast = i == parts.length - 1;
      long least = max(parts[i].least(people, grid, box), isLast ? leastLeftOver : 0);
      long most = min(parts[i].most(people, grid, box), isLast ? mostLeftOver : everyone);
      largest = max(largest, least);
      smallest = min(smallest, most);
      if (largest - smallest > box.cutoff()) {
        return largest - smallest;
      }
      leastLeftOver = max(0, leastLeftOver - most);
      mostLeftOver = max(0, mostLeftOver - least);
      if (!isLast && most - least > mostUndecided) {
        mostUndecided = most - least;
        loosest = parts[i];
      }
    }
    long gap = gap(largest, smallest);
    if (gap <= box.cutoff()) {
      // Once everyone is placed the gap is known, and only the first point in the box is wanted.
      box.splitOn(mostUndecided == 0 ? 0 : loosest.loosestBorder(people, grid, box));
    }
    return gap;
  }

  /** Whoever is not in the smallest part is in the others, and likewise for the largest. */
  private long gap(long largest, long smallest) {
    int others = parts.length - 1;
    return max(largest, -floorDiv(smallest - everyone, others))
        - min(smallest, floorDiv(everyone - largest, others));
  }
}
