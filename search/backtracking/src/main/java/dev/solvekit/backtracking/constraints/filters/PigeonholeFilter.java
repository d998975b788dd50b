package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * What {@link DisequalityFilter}s cannot see in a group with few values to spare: that fewer values
 * than variables are left, or that none is spare and one of them has only one place. It takes time
 * linear in the variables for each 64 values.
 */
public final class PigeonholeFilter extends Filter {
  private final long first;

  /** By window of 64 values: those that only one variable, not yet fixed, can take. */
  private final long[] hidden;

  /** The variables' values are among the {@code span} from {@code first}. */
  public PigeonholeFilter(
      DomainStore domains, int[] scope, long first, long span, WalkBudget budget) {
    super(domains, scope, Event.ANY);
    this.first = first;
    this.hidden = budget.longs(span / Long.SIZE + 1);
  }

  @Override
  protected boolean isIdempotent() {
    return false;
  }

  @Override
  public boolean filter() {
    int spare = -scope.length;
    for (int window = 0; window < hidden.length; window++) {
      long once = 0;
      long settled = 0;
      for (int variable : scope) {
        long values = domains.window(variable, startOf(window));
        settled |= domains.isFixed(variable) ? values : once & values;
        once |= values;
      }
      spare += Long.bitCount(once);
      hidden[window] = once & ~settled;
    }
    return spare > 0 || (spare == 0 && fixHiddenSingles());
  }

  private boolean fixHiddenSingles() {
    for (int window = 0; window < hidden.length; window++) {
      for (int i = 0; i < scope.length && hidden[window] != 0; i++) {
        long own = domains.window(scope[i], startOf(window)) & hidden[window];
        if (own != 0 && !domains.fix(scope[i], startOf(window) + Long.numberOfTrailingZeros(own))) {
          return false;
        }
      }
    }
    return true;
  }

  private long startOf(int window) {
    return first + (long) window * Long.SIZE;
  }
}
