package dev.solvekit.backtracking;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.solvekit.backtracking.tree.BranchAndBound;
import dev.solvekit.backtracking.tree.FirstSolution;
import dev.solvekit.backtracking.tree.OrderedEnumeration;
import dev.solvekit.backtracking.tree.SearchBatch;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.backtracking.tree.SolutionCount;
import dev.solvekit.backtracking.tree.SolutionStream;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Visitor;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search that is ready to run. It comes from a {@link ChoiceTree} of ordinary
 * objects, from a {@link Backtrackable} that changes in place, from {@link Choices}, an
 * {@link ExactCover} or {@link Constraints}, or from an adapter.
 *
 * <pre>{@code
 * Backtracking<String> words = ChoiceTree.from("", word -> List.of(word + "a", word + "b"))
 *     .solvedWhen(word -> word.length() == 3);
 * String first = words.first().orElseThrow(); // "aaa"
 * long all = words.threads(Threads.of(2)).count().orElseThrow(); // 8
 * }</pre>
 *
 * <p>A node is the root or one choice tried. Time grows with the nodes, and memory only with the
 * depth: 8 bytes a level, on the heap, beside the state's own. No past solution is held.
 *
 * <p>Immutable, and thread-safe if its functions are. Every call searches afresh.
 *
 * @param <T> a solution
 */
public final class Backtracking<T> {
  private final SearchTree<T> tree;
  private final Threads threads;
  private final long maxSolutions;

  Backtracking(SearchTree<T> tree) {
    this(tree, Threads.one(), Long.MAX_VALUE);
  }

  private Backtracking(SearchTree<T> tree, Threads threads, long maxSolutions) {
    this.tree = tree;
    this.threads = threads;
    this.maxSolutions = maxSolutions;
  }

  /**
   * Returns the search that starts from a new {@code root} on each call and each thread. A budget
   * does not count the memory of these states. A search leaves its state anywhere in the tree, so
   * one that is given the last search's state throws {@link IllegalArgumentException}.
   */
  public static <T> Backtracking<T> over(Supplier<? extends Backtrackable<T>> root) {
    requireNonNull(root);
    AtomicReference<@Nullable Reference<Object>> last = new AtomicReference<>();
    return new Backtracking<>(SearchTree.of(budget -> {
      Backtrackable<T> state = requireNonNull(root.get(), "the supplier returned null");
      Reference<Object> earlier = last.getAndSet(new WeakReference<>(state));
      checkArgument(
          earlier == null || !earlier.refersTo(state),
          "the supplier must make a new state each time, but gave the same one twice");
      return state;
    }));
  }

  /**
   * Returns the search that {@code setUp} makes, for a problem that takes long to state. The first
   * call that searches runs it, after its clock has started, and is stopped if it fills the heap.
   * Later calls use what it made. Only the tree is taken over, not its threads or its cap.
   */
  public static <T> Backtracking<T> lazily(Supplier<Backtracking<T>> setUp) {
    requireNonNull(setUp);
    return new Backtracking<>(SearchTree.deferred(budget -> setUp.get().tree));
  }

  /**
   * Returns this search with its tree split over {@code threads}. A search that finishes gives the
   * same results, in the same order, as on one.
   */
  public Backtracking<T> threads(Threads threads) {
    return new Backtracking<>(tree, requireNonNull(threads), maxSolutions);
  }

  /**
   * Returns this search with a cap on the solutions that are counted or enumerated. Reaching it
   * stops the search for {@link StopReason#CAP}.
   */
  public Backtracking<T> maxSolutions(long maxSolutions) {
    checkArgument(
        maxSolutions >= 1, "the cap on solutions must be 1 or more, not %s", maxSolutions);
    return new Backtracking<>(tree, threads, maxSolutions);
  }

  /** Returns this search with each solution put through {@code mapper}. Counting never calls it. */
  public <R> Backtracking<R> map(Function<? super T, ? extends R> mapper) {
    return new Backtracking<>(tree.map(requireNonNull(mapper)), threads, maxSolutions);
  }

  /** Returns this search with each solution and its cost put through {@code mapper}. */
  public <R> Backtracking<R> mapWithCost(BiFunction<? super T, Long, ? extends R> mapper) {
    return new Backtracking<>(tree.mapWithCost(requireNonNull(mapper)), threads, maxSolutions);
  }

  /** Returns {@link #first(Budget)} without a limit. */
  public Outcome<T> first() {
    return first(Budget.unlimited());
  }

  /** Returns the first solution in tree order. */
  public Outcome<T> first(Budget budget) {
    return FirstSolution.of(tree, threads, budget);
  }

  /** Returns {@link #cheapest(Budget)} without a limit. */
  public Outcome<T> cheapest() {
    return cheapest(Budget.unlimited());
  }

  /**
   * Returns the solution of least {@linkplain Backtrackable#cost cost}, and of those the first in
   * tree order (with {@link Constraints}, always the same one). A state whose cost cannot beat the
   * best so far is not explored. A stopped search gives the best so far, and a lower bound. To
   * raise that, it looks at the cost of some choices that it had left: at most one for 16 nodes
   * done and 4,096 for each thread. They do not count as nodes.
   */
  public Outcome<T> cheapest(Budget budget) {
    return BranchAndBound.of(tree, threads, budget);
  }

  /** Returns {@link #count(Budget)} without a limit. */
  public Count count() {
    return count(Budget.unlimited());
  }

  /** Counts the solutions without building them. */
  public Count count(Budget budget) {
    return SolutionCount.of(tree, threads, maxSolutions, budget);
  }

  /** Runs {@link #forEachSolution(Budget, Visitor)} without a limit. */
  public Count forEachSolution(Visitor<? super T> visitor) {
    return forEachSolution(Budget.unlimited(), visitor);
  }

  /**
   * Shows the solutions to {@code visitor} in tree order, and returns how many it saw. The visitor
   * runs on any of the search's threads, but never on two at once. Each further thread may keep
   * 2,048 solutions waiting for their turn.
   */
  public Count forEachSolution(Budget budget, Visitor<? super T> visitor) {
    return OrderedEnumeration.run(tree, threads, maxSolutions, budget, requireNonNull(visitor));
  }

  /** Returns {@link #solutions(Budget)} without a limit. */
  public Stream<T> solutions() {
    return solutions(Budget.unlimited());
  }

  /**
   * Returns the solutions in tree order. Each is found when it is asked for, by the thread that
   * asks. The budget starts with the first request, and the stream throws {@link StoppedException}
   * when it runs out or when a solution past the cap is asked for.
   */
  public Stream<T> solutions(Budget budget) {
    return SolutionStream.of(tree, maxSolutions, requireNonNull(budget));
  }

  /** Returns {@link #firstOfEach(List, Threads, Budget)} without a limit. */
  public static <T> List<Outcome<T>> firstOfEach(List<Backtracking<T>> searches, Threads threads) {
    return firstOfEach(searches, threads, Budget.unlimited());
  }

  /**
   * Returns the first solution of each search, in the list's order. Each search runs on one of
   * {@code threads}, which is also the thread that gets it from the list. They share the budget:
   * those that it does not reach are stopped, and each result reports the work of all.
   */
  public static <T> List<Outcome<T>> firstOfEach(
      List<Backtracking<T>> searches, Threads threads, Budget budget) {
    return SearchBatch.firstOfEach(
        Lists.transform(searches, search -> search.tree), threads, budget);
  }

  /** Returns {@link #countEach(List, Threads, Budget)} without a limit. */
  public static List<Count> countEach(List<? extends Backtracking<?>> searches, Threads threads) {
    return countEach(searches, threads, Budget.unlimited());
  }

  /**
   * Counts the solutions of each search up to its cap, sharing threads and budget as
   * {@link #firstOfEach(List, Threads, Budget)} does.
   */
  public static List<Count> countEach(
      List<? extends Backtracking<?>> searches, Threads threads, Budget budget) {
    return SearchBatch.countEach(Lists.transform(searches, Backtracking::capped), threads, budget);
  }

  private SearchBatch.CappedTree capped() {
    return new SearchBatch.CappedTree(tree, maxSolutions);
  }
}
