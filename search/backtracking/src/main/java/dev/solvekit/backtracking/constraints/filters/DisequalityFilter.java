package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;

/**
 * Forward checking for one variable that differs from others: once it is fixed, its value leaves
 * their domains. Each is compared with an offset added. It takes time linear in the others.
 */
public final class DisequalityFilter extends Filter {
  private final int[] others;
  private final int[] offsets;
  private final int ownPlace;

  /** The variable is {@code group[place]}. The filters of one group share its arrays. */
  public DisequalityFilter(DomainStore domains, int[] group, int[] offsets, int place) {
    super(domains, new int[] {group[place]}, Event.FIXED);
    this.others = group;
    this.offsets = offsets;
    this.ownPlace = place;
  }

  @Override
  public int degree() {
    return others.length - 1;
  }

  @Override
  public boolean filter() {
    if (!domains.isFixed(scope[0])) {
      return true;
    }
    long taken = (long) domains.min(scope[0]) + offsets[ownPlace];
    for (int place = 0; place < others.length; place++) {
      if (place != ownPlace && !domains.remove(others[place], taken - offsets[place])) {
        return false;
      }
    }
    return true;
  }
}
