package dev.solvekit.backtracking.constraints;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a run out of what the earlier ones have explored (Lecoutre, Saïs, Tabary and Vidal,
 * <i>Recording and minimizing nogoods from restarts</i>, 2007), so each solution is met once.
 *
 * <p>A run that is cut off leaves its path. Each refutation {@code x ≠ v} on it is a nogood: where
 * the positive decisions before it hold, {@code x = v} has been explored. A path is scanned up to
 * its second positive decision that does not hold yet, which is seldom far.
 */
final class Nogoods {
  /** A decision is two slots: its variable, complemented in a refutation, and its value. */
  static final int SLOTS = 2;

  private static final int NONE = -1;

  private final DomainStore domains;
  private final List<int[]> paths = new ArrayList<>();

  Nogoods(DomainStore domains) {
    this.domains = domains;
  }

  void add(int[] path) {
    paths.add(path);
  }

  void addAll(Nogoods other) {
    paths.addAll(other.paths);
  }

  /** Removes the values that would complete a nogood, or returns false if one is complete. */
  boolean filter() {
    for (int i = 0; i < paths.size(); i++) {
      if (!filter(paths.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean filter(int[] path) {
    int open = NONE;
    for (int at = 0; at < path.length; at += SLOTS) {
      int variable = path[at];
      int value = path[at + 1];
      if (variable >= 0) {
        if (!domains.contains(variable, value) || (open != NONE && !domains.isFixed(variable))) {
          return true;
        }
        open = domains.isFixed(variable) ? open : at;
      } else if (open == NONE) {
        if (!domains.remove(~variable, value)) {
          return false;
        }
      } else if (domains.isFixed(~variable) && domains.min(~variable) == value) {
        return domains.remove(path[open], path[open + 1]);
      }
    }
    return true;
  }
}
