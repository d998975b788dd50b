package dev.solvekit.backtracking;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.constraints.ConstraintSearch;
import dev.solvekit.backtracking.constraints.ConstraintSearch.Schedule;
import dev.solvekit.backtracking.constraints.Model;
import dev.solvekit.backtracking.constraints.Network;
import dev.solvekit.backtracking.constraints.Variables;
import dev.solvekit.backtracking.constraints.filters.Automaton;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.core.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Variables with small ranges, and the rules that their values must keep. A variable is an
 * {@link Axis}.
 *
 * <pre>{@code
 * List<Axis> cage = Constraints.variables(3, 1, 9);
 * Backtracking<Assignment> search = Constraints.over(cage)
 *     .allDifferent(cage)
 *     .sum(cage, 23)
 *     .less(cage.get(0), cage.get(1))
 *     .search();
 * int[] digits = search.first().orElseThrow().get(cage); // [6, 8, 9]
 * long ways = search.count().orElseThrow(); // 3
 * }</pre>
 *
 * <p>The search propagates the constraints, branches on the variable with the fewest values for its
 * part in past conflicts, and restarts now and then without repeating itself. A node is one value
 * tried or ruled out. Time is exponential at worst. The order of the solutions is the same on every
 * call and any number of threads, which join in once a search has a solution and has grown long.
 *
 * <p>Immutable and thread-safe: each method returns a new model, in time linear in its arguments,
 * and throws {@link IllegalArgumentException} for an axis that is not one of the variables.
 */
public final class Constraints {
  private static final int MAX_DOMAIN = 1 << 20;
  private static final long MAX_TUPLES_TRIED = 1 << 26;

  private final Variables variables;
  private final Model model;

  private Constraints(Variables variables, Model model) {
    this.variables = variables;
    this.model = model;
  }

  /** Returns {@code count} new variables, each from {@code min} to {@code max}. */
  public static List<Axis> variables(int count, int min, int max) {
    checkArgument(count >= 0, "the number of variables is negative: %s", count);
    return Stream.generate(() -> Axis.between(min, max)).limit(count).toList();
  }

  /**
   * Returns the model with these variables and no constraints.
   *
   * @throws IllegalArgumentException if one is there twice, or has more than 2<sup>20</sup> values
   */
  public static Constraints over(List<Axis> variables) {
    Variables numbered = new Variables(variables, "this model");
    int[] min = new int[variables.size()];
    int[] max = new int[variables.size()];
    for (int place = 0; place < min.length; place++) {
      Axis axis = numbered.axes().get(place);
      checkArgument(numbered.numberOf(axis) == place, "variable '%s' is given twice", axis);
      checkArgument(
          axis.size() <= MAX_DOMAIN,
          "the domain of '%s' is too large: it has %s values, and the limit is %s",
          axis,
          axis.size(),
          MAX_DOMAIN);
      min[place] = axis.min();
      max[place] = axis.max();
    }
    return new Constraints(numbered, new Model(min, max));
  }

  private Constraints with(Consumer<Network> constraint) {
    return new Constraints(variables, model.with(constraint));
  }

  /** Says that {@code variable} is {@code value}. */
  public Constraints equal(Axis variable, int value) {
    int number = variables.numberOf(variable);
    return with(network -> network.fix(number, value));
  }

  /** Says that {@code variable} is not {@code value}. */
  public Constraints notEqual(Axis variable, int value) {
    int number = variables.numberOf(variable);
    return with(network -> network.remove(number, value));
  }

  /** Says that two variables are equal. */
  public Constraints equal(Axis first, Axis second) {
    return sum(List.of(first, second), new int[] {1, -1}, 0);
  }

  /** Says that two variables differ. */
  public Constraints notEqual(Axis first, Axis second) {
    return allDifferent(List.of(first, second));
  }

  /** Says that {@code first} is less than {@code second}. */
  public Constraints less(Axis first, Axis second) {
    return sumBetween(List.of(first, second), new int[] {1, -1}, Long.MIN_VALUE, -1);
  }

  /** Says that {@code first} is at most {@code second}. */
  public Constraints lessOrEqual(Axis first, Axis second) {
    return sumBetween(List.of(first, second), new int[] {1, -1}, Long.MIN_VALUE, 0);
  }

  /** Says that no two of {@code some} are equal. */
  public Constraints allDifferent(List<Axis> some) {
    return allDifferent(some, new int[some.size()]);
  }

  /** Says that no two of {@code some} are equal once each has its offset added, as on diagonals. */
  public Constraints allDifferent(List<Axis> some, int[] offsets) {
    int[] scope = variables.numbersOf(some);
    int[] copy = offsets.clone();
    checkArgument(
        copy.length == scope.length,
        "there are %s offsets for %s variables",
        copy.length,
        scope.length);
    return with(network -> network.allDifferent(scope, copy));
  }

  /** Says that {@code terms} add up to {@code total}. */
  public Constraints sum(List<Axis> terms, long total) {
    return sum(terms, ones(terms), total);
  }

  /** Says that {@code terms}, each times its weight, add up to {@code total}. */
  public Constraints sum(List<Axis> terms, int[] weights, long total) {
    return sumBetween(terms, weights, total, total);
  }

  /**
   * Says that {@code terms} add up to at least {@code min} and at most {@code max}. For one limit
   * alone, make the other {@link Long#MIN_VALUE} or {@link Long#MAX_VALUE}.
   */
  public Constraints sumBetween(List<Axis> terms, long min, long max) {
    return sumBetween(terms, ones(terms), min, max);
  }

  /** Says the same of {@code terms} that are each multiplied by their weight. */
  public Constraints sumBetween(List<Axis> terms, int[] weights, long min, long max) {
    checkArgument(min <= max, "a sum cannot be from %s to %s", min, max);
    int[] scope = variables.numbersOf(terms);
    int[] checked = Variables.checkedWeights(terms, weights);
    return with(network -> network.linear(scope, checked, min, max));
  }

  private static int[] ones(List<Axis> terms) {
    int[] ones = new int[terms.size()];
    Arrays.fill(ones, 1);
    return ones;
  }

  /** Says that from {@code min} to {@code max} of {@code some} are {@code value}. */
  public Constraints count(List<Axis> some, int value, int min, int max) {
    checkArgument(min >= 0 && min <= max, "a count cannot be from %s to %s", min, max);
    int[] scope = variables.numbersOf(some);
    return with(network -> network.count(scope, value, min, max));
  }

  /** Says that the values of {@code some}, in order, are one of {@code tuples}. */
  public Constraints table(List<Axis> some, int[][] tuples) {
    int[] scope = variables.numbersOf(some);
    int count = tuples.length;
    for (int i = 0; i < count; i++) {
      checkArgument(
          tuples[i].length == scope.length,
          "tuple %s has %s values for %s variables",
          i,
          tuples[i].length,
          scope.length);
    }
    int[] inARow = Ints.concat(tuples);
    return with(network -> network.table(scope, inARow, count));
  }

  /**
   * Says that the values of a few variables pass {@code rule}. Each search asks it about all their
   * combinations, of which there may be 2<sup>26</sup>, and makes a {@link #table} of those that
   * pass.
   */
  public Constraints where(List<Axis> some, Predicate<? super Assignment> rule) {
    requireNonNull(rule);
    Variables own = new Variables(some.stream().distinct().toList(), "this rule");
    int[] scope = variables.numbersOf(own.axes());
    checkArgument(
        own.axes().stream().mapToLong(Axis::size).reduce(1, LongMath::saturatedMultiply)
            <= MAX_TUPLES_TRIED,
        "the variables of a rule have over %s combinations of values: write a propagator",
        MAX_TUPLES_TRIED);
    int[] min = own.axes().stream().mapToInt(Axis::min).toArray();
    int[] max = own.axes().stream().mapToInt(Axis::max).toArray();
    return with(network ->
        network.tableWhere(scope, min, max, tuple -> rule.test(new Assignment(own, tuple))));
  }

  /**
   * Says that an automaton accepts the values of {@code sequence}, which may span 64. Its states
   * are the numbers below {@code states}, and it starts in 0.
   *
   * @param next gives the state after a state and a value; any other number, such as -1, rejects
   * @param accepts says whether the sequence may end in a state
   */
  public Constraints automaton(
      List<Axis> sequence, int states, IntBinaryOperator next, IntPredicate accepts) {
    checkArgument(states >= 1, "an automaton needs a state, not %s", states);
    int[] scope = variables.numbersOf(sequence);
    int first = sequence.stream().mapToInt(Axis::min).min().orElse(0);
    long span = (long) sequence.stream().mapToInt(Axis::max).max().orElse(0) - first + 1;
    checkArgument(
        span <= Long.SIZE,
        "the domains of an automaton's variables are too large: they span %s values, and the limit is 64",
        span);
    Automaton automaton = new Automaton(states, requireNonNull(next), requireNonNull(accepts));
    return with(network -> network.automaton(scope, first, (int) span, automaton));
  }

  /** Says that {@code some} keep a constraint of the user's own. */
  public Constraints propagator(List<Axis> some, Propagator propagator) {
    requireNonNull(propagator);
    Variables own = new Variables(some, "this propagator");
    int[] scope = variables.numbersOf(some);
    return with(network -> {
      Domains view = new Domains(own, scope, network.domains());
      network.custom(scope, () -> view.run(propagator));
    });
  }

  /** Makes the value of {@code variable} the cost that {@link Backtracking#cheapest} minimises. */
  public Constraints cost(Axis variable) {
    return cost(List.of(variable), new int[] {1});
  }

  /** Makes a weighted sum the cost, in place of any other. Negative weights maximise. */
  public Constraints cost(List<Axis> terms, int[] weights) {
    int[] scope = variables.numbersOf(terms);
    int[] checked = Variables.checkedWeights(terms, weights);
    return with(network -> network.cost(scope, checked));
  }

  /**
   * Has the search decide {@code order} first, one after another, whatever the conflicts. Each
   * takes its least value first, or its greatest if that costs less, so the solutions come sorted
   * by them.
   */
  public Constraints branchingOn(List<Axis> order) {
    int[] numbers = variables.numbersOf(order);
    return with(network -> network.branchOn(numbers));
  }

  /** Returns the search for the assignments that keep all the constraints. */
  public Backtracking<Assignment> search() {
    return search(Schedule.DEFAULT);
  }

  Backtracking<Assignment> search(Schedule schedule) {
    return new Backtracking<>(
            SearchTree.of(budget -> new ConstraintSearch(model, schedule, budget)))
        .map(values -> new Assignment(variables, values));
  }
}
