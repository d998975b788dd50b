package dev.solvekit.backtracking.constraints;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.constraints.filters.Automaton;
import dev.solvekit.backtracking.constraints.filters.AutomatonFilter;
import dev.solvekit.backtracking.constraints.filters.CountFilter;
import dev.solvekit.backtracking.constraints.filters.LinearFilter;
import dev.solvekit.backtracking.constraints.filters.ShortSumFilter;
import dev.solvekit.backtracking.constraints.filters.TableFilter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One thread's domains, and the filters that it picks for the constraints of a {@link Model}. */
public final class Network {
  /**
   * A filter's object and its slots in the queue, beside 4 bytes for each variable of its scope.
   */
  private static final int FILTER_BYTES = 64;

  /** Making a filter can take a millisecond. */
  private static final int FILTERS_BETWEEN_LOOKS = 32;

  final DomainStore domains;
  final List<Filter> filters = new ArrayList<>();
  final WalkBudget budget;

  /** The cost, which is the last of the filters. */
  LinearFilter objective;

  final BitSet inCost = new BitSet();

  /** The variables that take their greatest value first, as that lowers the cost. */
  final BitSet descending = new BitSet();

  final Auxiliaries auxiliaries = new Auxiliaries();

  /** The variables to decide first, in order. */
  int[] branchingOrder = {};

  /** Whether a constraint on one variable has left it no value. */
  boolean isDead;

  private final Set<FastPath> switchedOff = EnumSet.noneOf(FastPath.class);
  private final Differences differences;
  private final List<Runnable> sums = new ArrayList<>();

  /** The variables of the sums and the cost. */
  private final BitSet summed = new BitSet();

  Network(Model model, WalkBudget budget) {
    this.budget = budget;
    domains = new DomainStore(model.min, model.max, budget);
    differences = new Differences(domains, this::add, budget);
    objective = new LinearFilter(domains, new int[0], new int[0], Long.MIN_VALUE, Long.MAX_VALUE);
    int posted = 0;
    for (Consumer<Network> constraint : model.constraints()) {
      budget.checkEvery(posted++);
      constraint.accept(this);
    }
    sums.forEach(Runnable::run);
    differences.addWaiting();
    if (uses(FastPath.HALL_INTERVALS)) {
      summed.or(inCost);
      differences.addBoundsFor(summed);
    }
    add(objective);
    domains.queue().start(filters);
  }

  private void add(Filter filter) {
    budget.reserve(FILTER_BYTES + (long) Integer.BYTES * filter.scope().length);
    if (filters.size() % FILTERS_BETWEEN_LOOKS == FILTERS_BETWEEN_LOOKS - 1) {
      budget.check();
    }
    filters.add(filter);
  }

  /** Does without {@code path}. Its filters are picked once all the constraints are posted. */
  public void switchOff(FastPath path) {
    switchedOff.add(path);
  }

  private boolean uses(FastPath path) {
    return !switchedOff.contains(path);
  }

  public DomainStore domains() {
    return domains;
  }

  public void fix(int variable, int value) {
    isDead |= !domains.fix(variable, value);
  }

  public void remove(int variable, int value) {
    isDead |= !domains.remove(variable, value);
  }

  public void allDifferent(int[] scope, int[] offsets) {
    differences.addGroup(scope, offsets);
  }

  /** Sums come last, as their filter depends on which variables are known to differ. */
  public void linear(int[] scope, int[] weights, long lower, long upper) {
    if (scope.length == 1) {
      isDead |= !new LinearFilter(domains, scope, weights, lower, upper).filter();
      return;
    }
    for (int variable : scope) {
      summed.set(variable);
    }
    if (lower == upper) {
      auxiliaries.addEquation(scope, weights);
    }
    sums.add(() -> {
      Optional<Filter> distinct = uses(FastPath.DISTINCT_SUM)
          ? differences.distinctSum(scope, weights, lower, upper)
          : Optional.empty();
      add(distinct.orElseGet(() -> sum(scope, weights, lower, upper)));
    });
  }

  private Filter sum(int[] scope, int[] weights, long lower, long upper) {
    return lower == upper
            && uses(FastPath.SHORT_SUM)
            && ShortSumFilter.suits(domains, scope, weights)
        ? new ShortSumFilter(domains, scope, weights, lower)
        : new LinearFilter(domains, scope, weights, lower, upper);
  }

  public void count(int[] scope, int value, int min, int max) {
    add(new CountFilter(domains, scope, value, min, max));
  }

  public void table(int[] scope, int[] tuples, int count) {
    add(new TableFilter(domains, scope, tuples, count, budget));
  }

  /** Posts the table of the tuples from {@code min} to {@code max} that pass {@code rule}. */
  public void tableWhere(int[] scope, int[] min, int[] max, Predicate<int[]> rule) {
    int[] tuple = min.clone();
    int[] tuples = {};
    int count = 0;
    for (int position = 0, tried = 0; position >= 0; tried++) {
      budget.checkEvery(tried);
      if (rule.test(tuple)) {
        tuples = budget.ensure(tuples, (count + 1L) * tuple.length);
        System.arraycopy(tuple, 0, tuples, count++ * tuple.length, tuple.length);
      }
      for (position = tuple.length - 1;
          position >= 0 && tuple[position] == max[position];
          position--) {
        tuple[position] = min[position];
      }
      if (position >= 0) {
        tuple[position]++;
      }
    }
    table(scope, tuples, count);
  }

  public void automaton(int[] scope, int firstSymbol, int symbolCount, Automaton automaton) {
    add(new AutomatonFilter(domains, scope, firstSymbol, symbolCount, automaton, budget));
  }

  /** Posts a filter of the user's, which is run again after its own changes. */
  public void custom(int[] scope, BooleanSupplier propagate) {
    add(new Filter(domains, scope, Filter.Event.ANY) {
      @Override
      public boolean filter() {
        return propagate.getAsBoolean();
      }

      @Override
      protected boolean isIdempotent() {
        return false;
      }
    });
  }

  public void cost(int[] scope, int[] weights) {
    objective = new LinearFilter(domains, scope, weights, Long.MIN_VALUE, Long.MAX_VALUE);
    descending.clear();
    inCost.clear();
    for (int i = 0; i < scope.length; i++) {
      descending.set(scope[i], weights[i] < 0);
      inCost.set(scope[i]);
    }
  }

  public void branchOn(int[] order) {
    branchingOrder = order;
  }
}
