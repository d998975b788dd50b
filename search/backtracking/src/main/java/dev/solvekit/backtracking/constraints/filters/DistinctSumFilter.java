package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * A sum of variables that differ and have few values, as in a cage of Killer Sudoku or a run of
 * Kakuro. Bounds say little about those, so it lists the <i>combinations</i>: the sets of values of
 * the right size and sum. A value stays if some combination that the domains can still make has it
 * there. A pass takes the variables times the combinations.
 */
public final class DistinctSumFilter extends Filter {
  /** The most values that the variables may have between them. */
  public static final int MAX_VALUES = 16;

  private final long[] combinations;

  /** The variables that differ from all of the scope, and so lose what every combination has. */
  private final int[] rivals;

  // The variables that are not fixed: their numbers, domains and supported values.
  private final int[] open;
  private final long[] values;
  private final long[] supported;

  /** The variables, the rivals too, are narrow and have one base. */
  public DistinctSumFilter(
      DomainStore domains, int[] scope, long lower, long upper, int[] rivals, WalkBudget budget) {
    super(domains, scope, Event.ANY);
    this.rivals = rivals;
    open = budget.ints(scope.length);
    values = budget.longs(scope.length);
    supported = budget.longs(scope.length);
    combinations = list(lower, upper, budget);
  }

  public static long union(DomainStore domains, int[] scope) {
    long union = 0;
    for (int variable : scope) {
      union |= domains.cell(variable);
    }
    return union;
  }

  private long[] list(long lower, long upper, WalkBudget budget) {
    long union = union(domains, scope);
    long[] found = {};
    int count = 0;
    for (long set = union; set != 0; set = (set - 1) & union) {
      if (Long.bitCount(set) == scope.length) {
        long sum = (long) scope.length * domains.base(scope[0]);
        for (long rest = set; rest != 0; rest &= rest - 1) {
          sum += Long.numberOfTrailingZeros(rest);
        }
        if (sum >= lower && sum <= upper) {
          found = budget.ensure(found, count + 1L);
          found[count++] = set;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  @Override
  public boolean filter() {
    long fixed = 0;
    long union = 0;
    int count = 0;
    for (int variable : scope) {
      long domain = domains.cell(variable);
      long single = AllDifferentFilter.ifSingle(domain);
      open[count] = variable;
      values[count] = domain;
      supported[count] = 0;
      count += Math.min(1, Long.bitCount(domain) - 1);
      fixed |= single;
      union |= domain;
    }
    if (Long.bitCount(fixed) + count != scope.length) {
      return false;
    }
    long required = -1;
    for (long combination : combinations) {
      boolean isInReach = ((fixed & ~combination) | (combination & ~union)) == 0;
      if (isInReach && support(combination & ~fixed, count)) {
        required &= combination & ~fixed;
      }
    }
    return required != -1 && keepSupported(count) && (required == 0 || removeFromRivals(required));
  }

  /**
   * Notes where the open variables can put the values of {@code rest}, if it seems that they can.
   */
  private boolean support(long rest, int count) {
    long once = 0;
    long twice = 0;
    long singles = 0;
    for (int i = 0; i < count; i++) {
      long fitting = values[i] & rest;
      long single = AllDifferentFilter.ifSingle(fitting);
      if (fitting == 0 || (singles & single) != 0) {
        return false;
      }
      singles |= single;
      twice |= once & fitting;
      once |= fitting;
    }
    if (once != rest) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      long fitting = values[i] & rest;
      long own = fitting & ~twice;
      supported[i] |= own != 0 ? own : fitting & (~singles | AllDifferentFilter.ifSingle(fitting));
    }
    return true;
  }

  private boolean keepSupported(int count) {
    for (int i = 0; i < count; i++) {
      if (!domains.keepBits(open[i], supported[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean removeFromRivals(long required) {
    for (int rival : rivals) {
      if (!domains.keepBits(rival, ~required)) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected boolean isIdempotent() {
    return false;
  }
}
