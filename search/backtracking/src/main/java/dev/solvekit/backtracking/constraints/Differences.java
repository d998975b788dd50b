package dev.solvekit.backtracking.constraints;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.constraints.filters.AllDifferentFilter;
import dev.solvekit.backtracking.constraints.filters.DisequalityFilter;
import dev.solvekit.backtracking.constraints.filters.DistinctSumFilter;
import dev.solvekit.backtracking.constraints.filters.HallIntervalFilter;
import dev.solvekit.backtracking.constraints.filters.PigeonholeFilter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Picks the filters for variables that differ, and remembers which do, for the sums among them. */
final class Differences {
  private static final int[] NONE = {};
  private static final int BYTES_OF_MEMBER = 32;

  /** In a smaller group, as in one with no value to spare, bounds cost more than they save. */
  private static final int MIN_FOR_BOUNDS = 12;

  private final DomainStore domains;
  private final Consumer<Filter> add;
  private final WalkBudget budget;

  /** By variable: itself and those that it is paired with, and how many those are. */
  private final int[][] partners;

  private final int[] partnerCount;

  /** The groups of narrow variables of one base, each ascending, by variable. */
  private final ListMultimap<Integer, int[]> groups =
      MultimapBuilder.hashKeys().arrayListValues().build();

  /** The groups without a filter so far, and those of them that a sum's filter keeps apart. */
  private final List<int[]> waiting = new ArrayList<>();

  private final Set<int[]> takenOver = Sets.newIdentityHashSet();

  /** The groups with values to spare, though not so many that bounds never meet. */
  private final List<int[]> spread = new ArrayList<>();

  Differences(DomainStore domains, Consumer<Filter> add, WalkBudget budget) {
    this.domains = domains;
    this.add = add;
    this.budget = budget;
    partnerCount = budget.ints(domains.variableCount());
    budget.reserve((long) Long.BYTES * partnerCount.length);
    partners = new int[partnerCount.length][];
    Arrays.fill(partners, NONE);
  }

  void addGroup(int[] scope, int[] offsets) {
    boolean isPlain = true;
    boolean fitsWord = true;
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    for (int i = 0; i < scope.length; i++) {
      isPlain &= offsets[i] == 0;
      fitsWord &= domains.isNarrow(scope[i]) && domains.base(scope[i]) == domains.base(scope[0]);
      first = Math.min(first, domains.min(scope[i]));
      last = Math.max(last, domains.max(scope[i]));
    }
    long span = last - first + 1;
    if (isPlain
        && scope.length >= MIN_FOR_BOUNDS
        && span > scope.length
        && span <= (long) Long.SIZE * scope.length) {
      spread.add(scope);
    }
    if (isPlain && fitsWord && scope.length <= DistinctSumFilter.MAX_VALUES) {
      int[] group = scope.clone();
      Arrays.sort(group);
      budget.reserve((long) BYTES_OF_MEMBER * group.length);
      waiting.add(group);
      for (int variable : group) {
        groups.put(variable, group);
      }
    } else if (isPlain && scope.length == 2) {
      waiting.add(scope);
    } else if (isPlain && fitsWord) {
      add.accept(new AllDifferentFilter(domains, scope));
    } else {
      for (int place = 0; place < scope.length; place++) {
        add.accept(new DisequalityFilter(domains, scope, offsets, place));
      }
      if (isPlain && scope.length > 0 && span <= 2L * scope.length) {
        add.accept(new PigeonholeFilter(domains, scope, first, span, budget));
      }
    }
  }

  private void pair(int variable, int partner) {
    int count = ++partnerCount[variable];
    partners[variable] = budget.ensure(partners[variable], count + 1L);
    partners[variable][0] = variable;
    partners[variable][count] = partner;
  }

  /** Adds the groups that no sum has taken over. A variable gets one filter for all its pairs. */
  void addWaiting() {
    for (int[] group : waiting) {
      if (takenOver.contains(group)) {
        continue;
      }
      if (group.length == 2) {
        pair(group[0], group[1]);
        pair(group[1], group[0]);
      } else {
        add.accept(new AllDifferentFilter(domains, group));
      }
    }
    int[] noOffsets = budget.ints(Arrays.stream(partnerCount).max().orElse(0) + 1L);
    for (int variable = 0; variable < partners.length; variable++) {
      if (partnerCount[variable] > 0) {
        int[] group = Arrays.copyOf(partners[variable], partnerCount[variable] + 1);
        add.accept(new DisequalityFilter(domains, group, noOffsets, 0));
      }
    }
  }

  /**
   * Adds reasoning on bounds to the groups that have {@code summed} variables, whose bounds move.
   */
  void addBoundsFor(BitSet summed) {
    for (int[] group : spread) {
      if (Arrays.stream(group).anyMatch(summed::get)) {
        add.accept(new HallIntervalFilter(domains, group, budget));
      }
    }
  }

  /** Returns the filter for a plain sum, if its variables lie in one group and have few values. */
  Optional<Filter> distinctSum(int[] scope, int[] weights, long lower, long upper) {
    if (scope.length < 2 || Arrays.stream(weights).anyMatch(weight -> weight != 1)) {
      return Optional.empty();
    }
    boolean isInGroup = false;
    BitSet rivals = new BitSet();
    for (int[] group : groups.get(scope[0])) {
      if (containsAll(group, scope)) {
        isInGroup = true;
        Arrays.stream(group).forEach(rivals::set);
      }
    }
    if (!isInGroup
        || Filter.hasRepeats(scope)
        || Long.bitCount(DistinctSumFilter.union(domains, scope)) > DistinctSumFilter.MAX_VALUES) {
      return Optional.empty();
    }
    Arrays.stream(scope).forEach(rivals::clear);
    groups.get(scope[0]).stream()
        .filter(group -> group.length == scope.length && containsAll(group, scope))
        .forEach(takenOver::add);
    return Optional.of(
        new DistinctSumFilter(domains, scope, lower, upper, rivals.stream().toArray(), budget));
  }

  private static boolean containsAll(int[] group, int[] scope) {
    for (int variable : scope) {
      if (Arrays.binarySearch(group, variable) < 0) {
        return false;
      }
    }
    return true;
  }
}
