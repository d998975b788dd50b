package dev.solvekit.geometry.partition;

import static java.lang.Math.floorDiv;

import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.boxes.BoxSearch;
import dev.solvekit.geometry.prefixes.PrefixTables;
import java.util.List;

/**
 * The least gap that a box of positions allows. The largest part has at least the most that any is
 * sure of, and the smallest at most the least that any can hope for. The last part also has
 * whatever the others leave. Each box is split at the border that leaves the most people undecided,
 * which settles a heavy cell in a few steps.
 */
final class GapBound implements BoxSearch.Objective {
  private final LineRule[] rules;
  private final MovingRegion[] parts;
  private final PrefixTables people;
  private final LineRanges ranges;
  private final long everyone;

  /** The mean total of a part, rounded down and up. */
  private final long meanBelow;

  private final long meanAbove;

  GapBound(PrefixTables people, int axes, List<LineRule> rules, List<MovingRegion> parts) {
    this.rules = rules.toArray(new LineRule[0]);
    this.parts = parts.toArray(new MovingRegion[0]);
    this.people = people;
    ranges = new LineRanges(axes);
    this.everyone = people.sumRectangle(0, 0, people.rows, people.columns);
    meanBelow = everyone / parts.size();
    meanAbove = -floorDiv(-everyone, parts.size());
  }

  @Override
  public long bound(Box box) {
    for (LineRule rule : rules) {
      if (!rule.narrow(box)) {
        return Long.MAX_VALUE;
      }
    }
    ranges.copyFrom(box);
    int[] ends = ranges.ends;
    long largest = meanAbove;
    long smallest = meanBelow;
    long leastLeftOver = everyone;
    long mostLeftOver = everyone;
    // A part that is further from the mean puts the others too far on the other side of it.
    long leeway = box.cutoff() - box.cutoff() / parts.length;
    int loosest = 0;
    long mostUndecided = 0;
    int last = parts.length - 1;
    for (int i = 0; i < last; i++) {
      long least = parts[i].total(people, ends, MovingRegion.INNER);
      long most = parts[i].total(people, ends, MovingRegion.OUTER);
      largest = max(largest, least);
      smallest = min(smallest, most);
      if (max(largest - meanAbove, meanBelow - smallest) > leeway) {
        return gap(largest, smallest);
      }
      leastLeftOver = max(0, leastLeftOver - most);
      mostLeftOver = max(0, mostLeftOver - least);
      int ifLooser = (int) ((mostUndecided - (most - least)) >> 63); // All ones, or 0.
      loosest ^= (loosest ^ i) & ifLooser;
      mostUndecided = max(mostUndecided, most - least);
    }
    largest = max(largest, leastLeftOver);
    smallest = min(smallest, mostLeftOver);
    if (largest - smallest <= box.cutoff()) {
      largest = max(largest, parts[last].total(people, ends, MovingRegion.INNER));
      smallest = min(smallest, parts[last].total(people, ends, MovingRegion.OUTER));
    }
    long gap = gap(largest, smallest);
    if (gap <= box.cutoff()) {
      // Once everyone is placed the gap is known, and only the first point in the box is wanted.
      box.splitOn(mostUndecided == 0 ? 0 : parts[loosest].loosestBorder(people, ends));
    }
    return gap;
  }

  /** Which is greater cannot be predicted, and {@link Math#max(long, long)} may be a branch. */
  private static long max(long one, long other) {
    return one - ((one - other) & ((one - other) >> 63));
  }

  private static long min(long one, long other) {
    return other + ((one - other) & ((one - other) >> 63));
  }

  /** Whoever is not in the smallest part is in the others, and likewise for the largest. */
  private long gap(long largest, long smallest) {
    int others = parts.length - 1;
    return max(largest, (everyone - smallest + others - 1) / others)
        - min(smallest, (everyone - largest) / others);
  }
}
