package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.internal.Meter;
import java.util.Arrays;

/** Finishes cubes that are through phase one, by depth-first search. Not thread-safe. */
final class PhaseTwo {
  /** No cube needs more turns in this phase. */
  static final int LONGEST = 18;

  private final PhasePath descent;
  private final Meter meter;
  private final int[] path = new int[LONGEST];
  private int[] solution = {};

  PhaseTwo(PruningTable[] tables, Meter meter) {
    this.descent = new PhasePath(tables, LONGEST);
    this.meter = meter;
  }

  /** Returns whether at most {@code limit} turns that may follow {@code previous} solve it. */
  boolean solve(byte[] placement, int previous, int limit) {
    if (!descent.startWithin(placement, limit) || !search(0, previous, limit)) {
      return false;
    }
    // Nearly every call fails, and one search at the full limit is the quickest way to fail.
    boolean shortened = true;
    while (shortened && solution.length > 0) {
      shortened = search(0, previous, solution.length - 1);
    }
    return true;
  }

  /** Returns the fewest turns for the last cube that was solved. */
  int[] solution() {
    return solution;
  }

  private boolean search(int depth, int previous, int limit) {
    if (descent.isFinished(depth)) {
      solution = Arrays.copyOf(path, depth);
      return true;
    }
    meter.tick();
    int turns = descent.turnsWithin(
        depth, FaceTurns.after(previous) & FaceTurns.PHASE_TWO, limit - depth - 1);
    for (; turns != 0; turns = FaceTurns.withoutFirst(turns)) {
      path[depth] = FaceTurns.first(turns);
      descent.step(depth, path[depth]);
      if (search(depth + 1, path[depth], limit)) {
        return true;
      }
    }
    return false;
  }
}
