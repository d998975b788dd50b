package dev.solvekit.backtracking;

import static java.util.Objects.requireNonNull;

import dev.solvekit.backtracking.choices.Callbacks;
import dev.solvekit.backtracking.choices.Carry;
import dev.solvekit.backtracking.choices.Family;
import dev.solvekit.backtracking.choices.Goal;
import dev.solvekit.backtracking.choices.SelectionState;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Visitor;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Tries every way to choose: combinations, subsets, permutations, products and partitions. A
 * <i>selection</i> is a sequence of <i>elements</i>, which are numbers from 0 that stand for the
 * user's things.
 *
 * <pre>{@code
 * int[] weights = {5, 4, 6, 3};
 * int[] prices = {10, 40, 30, 50};
 * Scored<int[]> best = Choices.subsets(4)
 *     .carrying(0, (weight, at) -> weight + weights[at.last()])
 *     .wherePrefix(at -> at.value() <= 10)
 *     .maximize(at -> at.stream().map(item -> prices[item]).sum())
 *     .orElseThrow(); // [1, 3] scores 90
 * }</pre>
 *
 * <p>Selections come in lexicographic order, each before those that extend it. For each new
 * {@link Prefix} the search works out what is carried, then asks {@link #wherePrefix}, then
 * {@link #boundedBy}, and of a whole selection {@link #where}. A node is one prefix. It takes
 * constant time beside the callbacks, and allocates nothing. Immutable, and thread-safe if its
 * functions are.
 *
 * @param <S> the state that is carried, or {@link Void}
 */
public final class Choices<S> {
  /**
   * Carries a number from a prefix to one that is an element longer.
   *
   * @param <S> the state that is carried, or {@link Void}
   */
  @FunctionalInterface
  public interface ValueStep<S> {
    /** Returns the value of {@code at}, given the value {@code before} its last element. */
    long next(long before, Prefix<S> at);
  }

  /**
   * Carries a mutable state from a prefix to one that is an element longer.
   *
   * @param <S> the state
   */
  @FunctionalInterface
  public interface BufferStep<S> {
    /**
     * Overwrites all of {@code after} with the state of {@code at}. Leaves {@code before} alone.
     */
    void fill(S before, Prefix<?> at, S after);
  }

  private final Family family;
  private final Callbacks<S> callbacks;
  private final Threads threads;

  private Choices(Family family, Callbacks<S> callbacks, Threads threads) {
    this.family = family;
    this.callbacks = callbacks;
    this.threads = threads;
  }

  private static Choices<Void> of(Family family) {
    return new Choices<>(family, Callbacks.with(Carry.nothing()), Threads.one());
  }

  /** Returns the ways to choose {@code k} of {@code n} elements, each way ascending. */
  public static Choices<Void> combinations(int n, int k) {
    return subsets(n, k, k);
  }

  /** Returns the ways to choose {@code k} times from {@code n} elements, never descending. */
  public static Choices<Void> combinationsWithRepetition(int n, int k) {
    return of(Family.multisets(n, k));
  }

  /** Returns all the subsets of {@code n} elements, each ascending, from the empty one. */
  public static Choices<Void> subsets(int n) {
    return subsets(n, 0, n);
  }

  /** Returns the subsets that have from {@code minSize} to {@code maxSize} elements. */
  public static Choices<Void> subsets(int n, int minSize, int maxSize) {
    return of(Family.subsets(n, minSize, maxSize));
  }

  /** Returns the orders of {@code n} elements. */
  public static Choices<Void> permutations(int n) {
    return permutations(n, n);
  }

  /** Returns the ways to line up {@code k} of {@code n} elements. */
  public static Choices<Void> permutations(int n, int k) {
    return of(Family.permutations(n, k));
  }

  /** Returns the distinct orders of {@code copies[0]} zeros, {@code copies[1]} ones, and so on. */
  public static Choices<Void> multisetPermutations(int... copies) {
    return of(Family.multisetPermutations(copies.clone()));
  }

  /** Returns the sequences whose element at position {@code i} is below {@code sizes[i]}. */
  public static Choices<Void> product(int... sizes) {
    return of(Family.product(sizes.clone()));
  }

  /** Returns the sequences of {@code length} elements below {@code n}. */
  public static Choices<Void> sequences(int n, int length) {
    return of(Family.sequences(n, length));
  }

  /**
   * Returns the ways to split {@code n} things into at most {@code maxParts} parts that have no
   * names. The element at position {@code i} is the part of thing {@code i}, and the parts are
   * numbered in the order of their first things.
   */
  public static Choices<Void> partitions(int n, int maxParts) {
    return of(Family.partitions(n, maxParts));
  }

  /**
   * Returns these choices with a number carried along each prefix, for {@link Prefix#value}. That
   * of the empty prefix is {@code start}. The step may read the prefix's {@link Prefix#state}.
   */
  public Choices<S> carrying(long start, ValueStep<S> step) {
    return with(callbacks.withValue(start, requireNonNull(step)));
  }

  /**
   * Returns these choices with an immutable state carried along each prefix, for
   * {@link Prefix#state}. The step is given the state before the last element.
   *
   * @throws IllegalStateException if a callback has been given already, as it has another type
   */
  public <T> Choices<T> carryingState(T start, BiFunction<? super T, Prefix<?>, ? extends T> step) {
    return with(callbacks.replacedBy(Carry.states(requireNonNull(start), requireNonNull(step))));
  }

  /**
   * Returns these choices with a mutable state, such as an array, carried along each prefix, for
   * {@link Prefix#state}. Each thread asks {@code start} for one for each length of prefix, and the
   * first is that of the empty prefix.
   *
   * @throws IllegalStateException if a callback has been given already, as it has another type
   */
  public <T> Choices<T> carryingBuffer(Supplier<? extends T> start, BufferStep<T> step) {
    return with(callbacks.replacedBy(Carry.buffers(requireNonNull(start), requireNonNull(step))));
  }

  /**
   * Returns these choices less those with a prefix that fails {@code rule}. It is asked of every
   * prefix but the empty one, whole selections included, and only if the shorter ones passed.
   */
  public Choices<S> wherePrefix(Predicate<? super Prefix<S>> rule) {
    return with(callbacks.andPrefixRule(requireNonNull(rule)));
  }

  /** Returns these choices less the whole selections that fail {@code rule}. */
  public Choices<S> where(Predicate<? super Prefix<S>> rule) {
    return with(callbacks.andRule(requireNonNull(rule)));
  }

  /**
   * Returns these choices with a bound that lets {@link #minimize} and {@link #maximize} pass over
   * a prefix. No selection that starts with the prefix may score better than its bound. It is asked
   * only of prefixes that are not empty and can grow.
   */
  public Choices<S> boundedBy(ToLongFunction<? super Prefix<S>> bound) {
    return with(callbacks.withBound(requireNonNull(bound)));
  }

  /** Returns these choices shared among {@code threads}. The results stay the same. */
  public Choices<S> threads(Threads threads) {
    return new Choices<>(family, callbacks, requireNonNull(threads));
  }

  private <T> Choices<T> with(Callbacks<T> changed) {
    return new Choices<>(family, changed, threads);
  }

  /**
   * Returns the search for the selections: to count them, find the first, or get each as a copy. It
   * has no costs: for the best one, call {@link #minimize} or {@link #maximize}.
   */
  public Backtracking<int[]> search() {
    return search(Goal.any());
  }

  private Backtracking<int[]> search(Goal<S> goal) {
    return new Backtracking<>(
            SearchTree.of(budget -> new SelectionState<>(family, callbacks, goal, budget)))
        .threads(threads);
  }

  /** Runs {@link #forEachSolution(Budget, Visitor)} without a limit. */
  public Count forEachSolution(Visitor<? super Prefix<S>> visitor) {
    return forEachSolution(Budget.unlimited(), visitor);
  }

  /**
   * Shows each selection to {@code visitor}, in order and on the calling thread, without a copy.
   * Returns how many it saw.
   */
  public Count forEachSolution(Budget budget, Visitor<? super Prefix<S>> visitor) {
    return search(Goal.visiting(requireNonNull(visitor))).threads(Threads.one()).count(budget);
  }

  /** Returns {@link #minimize(ToLongFunction, Budget)} without a limit. */
  public Outcome<Scored<int[]>> minimize(ToLongFunction<? super Prefix<S>> score) {
    return minimize(score, Budget.unlimited());
  }

  /**
   * Returns the first selection of least score. A stopped search gives the best so far, and with
   * {@link #boundedBy} a lower bound.
   */
  public Outcome<Scored<int[]>> minimize(ToLongFunction<? super Prefix<S>> score, Budget budget) {
    return search(Goal.least(requireNonNull(score))).mapWithCost(Scored::of).cheapest(budget);
  }

  /** Returns {@link #maximize(ToLongFunction, Budget)} without a limit. */
  public Outcome<Scored<int[]>> maximize(ToLongFunction<? super Prefix<S>> score) {
    return maximize(score, Budget.unlimited());
  }

  /** Returns the first selection of greatest score. A stopped search gives the best so far. */
  public Outcome<Scored<int[]>> maximize(ToLongFunction<? super Prefix<S>> score, Budget budget) {
    Outcome<Scored<int[]>> outcome = search(Goal.greatest(requireNonNull(score)))
        .mapWithCost((chosen, cost) -> Scored.of(chosen, ~cost))
        .cheapest(budget);
    if (outcome instanceof Outcome.Stopped<Scored<int[]>> stopped) {
      // Its lower bound is on the cost, and would be an upper one on the score.
      Outcome.Stopped<Scored<int[]>> bare = Outcome.stopped(stopped.reason());
      return stopped.best().map(bare::withBest).orElse(bare).withWork(stopped.work());
    }
    return outcome;
  }
}
