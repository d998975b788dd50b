package dev.solvekit.backtracking.constraints;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.constraints.filters.DisequalityFilter;
import dev.solvekit.backtracking.tree.TournamentTree;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Picks the variable to branch on: the first with the least ratio of domain size to weight, known
 * as dom/wdeg (Boussemart, Hemery, Lecoutre and Saïs, 2004). A variable's weight starts as its
 * number of constraints, and grows with each conflict that it has a part in. {@link Auxiliaries}
 * come last: a decision on one says little about the others, and they fix it.
 */
final class ConflictWeights implements TournamentTree.Keys {
  static final int NONE = -1;

  private static final int MAX_SCANNED_VARIABLES = 256;

  /** Puts a variable without constraints last, and keeps its ratio finite. */
  private static final float LEAST_WEIGHT = 1e-6f;

  private final DomainStore domains;
  private final float[] weights;
  private final BitSet auxiliaries;

  /** Null if there are few variables. It has heard of the changes on the trail up to the mark. */
  private final @Nullable TournamentTree tournament;

  private int heard;

  ConflictWeights(Network network) {
    domains = network.domains;
    network.budget.reserve((long) Float.BYTES * domains.variableCount());
    weights = new float[domains.variableCount()];
    Arrays.fill(weights, LEAST_WEIGHT);
    for (Filter filter : network.filters) {
      for (int variable : filter.scope()) {
        weights[variable] += filter.degree();
      }
    }
    auxiliaries = network.auxiliaries.find();
    auxiliaries.stream().forEach(variable -> weights[variable] = LEAST_WEIGHT);
    tournament = weights.length > MAX_SCANNED_VARIABLES
        ? new TournamentTree(weights.length, this, network.budget)
        : null;
  }

  /** Returns the variable to branch on, or {@link #NONE} if all are fixed. */
  int pick() {
    long least;
    if (tournament == null) {
      least = leastIn(0, weights.length);
    } else {
      tournament.touch(domains.changedCells(), heard, domains.mark());
      heard = domains.mark();
      least = tournament.least();
    }
    return least == TournamentTree.NONE ? NONE : TournamentTree.indexOf(least);
  }

  @Override
  public long leastIn(int from, int to) {
    long least = TournamentTree.NONE;
    for (int variable = from; variable < to; variable++) {
      int size = domains.roughSize(variable);
      // Positive floats are in the order of their bits.
      long key = TournamentTree.key(Float.floatToRawIntBits(size / weights[variable]), variable);
      long noneIfFixed = (size - 2L) >> 63 >>> 1;
      least = Math.min(least, key | noneIfFixed);
    }
    return least;
  }

  /** Takes the domains back to {@code mark}. */
  void restore(int mark) {
    if (tournament != null && heard > mark) {
      tournament.touch(domains.changedCells(), mark, heard);
      heard = mark;
    }
    domains.restore(mark);
  }

  /**
   * Blames the {@code decided} variable, and those of {@code conflict} that are open without it.
   */
  void blame(int decided, Filter conflict) {
    bump(decided);
    for (int variable : conflict.scope()) {
      if (!domains.isFixed(variable)) {
        bump(variable);
      }
    }
    if (conflict instanceof DisequalityFilter) {
      bump(domains.emptied());
    }
  }

  private void bump(int variable) {
    if (auxiliaries.get(variable)) {
      return;
    }
    weights[variable]++;
    if (tournament != null) {
      tournament.touch(variable);
    }
  }

  /** Forgets all that was learnt, and takes over what {@code other} knows. */
  void copy(ConflictWeights other) {
    System.arraycopy(other.weights, 0, weights, 0, weights.length);
    if (tournament != null) {
      tournament.touchAll();
    }
  }
}
