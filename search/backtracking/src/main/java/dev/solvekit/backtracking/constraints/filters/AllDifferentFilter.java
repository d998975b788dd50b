package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;

/**
 * Different values for narrow variables of one base, a word at a time, in linear time for each
 * pass. A fixed value leaves the others' domains. If there are just as many values as variables, a
 * value that only one variable can take is fixed there: Sudoku's naked and hidden singles.
 */
public final class AllDifferentFilter extends Filter {
  public AllDifferentFilter(DomainStore domains, int[] scope) {
    super(domains, scope, Event.ANY);
  }

  @Override
  public boolean filter() {
    while (true) {
      long once = 0;
      long twice = 0;
      long fixed = 0;
      long fixedTwice = 0;
      for (int variable : scope) {
        long values = domains.cell(variable);
        long single = ifSingle(values);
        fixedTwice |= fixed & single;
        fixed |= single;
        twice |= once & values;
        once |= values;
      }
      int spare = Long.bitCount(once) - scope.length;
      if (fixedTwice != 0 || spare < 0) {
        return false;
      }
      long hidden = spare == 0 ? once & ~twice & ~fixed : 0;
      if (((fixed & twice) | hidden) == 0) {
        return true;
      }
      if (!removeSingles(fixed, hidden)) {
        return false;
      }
    }
  }

  private boolean removeSingles(long fixed, long hidden) {
    for (int variable : scope) {
      long values = domains.cell(variable);
      long own = values & hidden;
      long allowed = own == 0 ? ~fixed | ifSingle(values) : ifSingle(own);
      if (!domains.keepBits(variable, allowed)) {
        return false;
      }
    }
    return true;
  }

  /** Returns {@code bits} if at most one is set, or else 0, without a branch. */
  static long ifSingle(long bits) {
    return bits & (Long.bitCount(bits) - 2L) >> 63;
  }
}
