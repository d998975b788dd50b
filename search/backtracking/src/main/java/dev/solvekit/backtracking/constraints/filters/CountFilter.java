package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;

/**
 * From {@code min} to {@code max} variables take one value. Once the most have it, it leaves the
 * others; once only the least can have it, they are fixed to it. It takes linear time.
 */
public final class CountFilter extends Filter {
  private final int value;
  private final int min;
  private final int max;

  public CountFilter(DomainStore domains, int[] scope, int value, int min, int max) {
    super(domains, scope, Event.ANY);
    this.value = value;
    this.min = min;
    this.max = max;
  }

  @Override
  public boolean filter() {
    int possible = 0;
    int certain = 0;
    for (int variable : scope) {
      if (domains.contains(variable, value)) {
        possible++;
        certain += domains.isFixed(variable) ? 1 : 0;
      }
    }
    if (possible < min || certain > max) {
      return false;
    }
    if (possible == certain || (certain < max && possible > min)) {
      return true;
    }
    for (int variable : scope) {
      boolean isOpen = domains.contains(variable, value) && !domains.isFixed(variable);
      if (isOpen
          && !(certain == max ? domains.remove(variable, value) : domains.fix(variable, value))) {
        return false;
      }
    }
    return true;
  }
}
