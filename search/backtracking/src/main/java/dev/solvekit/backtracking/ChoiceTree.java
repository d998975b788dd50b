package dev.solvekit.backtracking;

import static java.util.Objects.requireNonNull;

import dev.solvekit.backtracking.tree.ImmutableStatePath;
import dev.solvekit.backtracking.tree.SearchTree;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * A tree of immutable states, each of which lists its children: the quick way to state a problem.
 *
 * <pre>{@code
 * // The fewest coins of 1, 4 and 5 that make 8.
 * record Purse(int owed, int coins) {
 *   List<Purse> payOne() {
 *     return Stream.of(5, 4, 1)
 *         .filter(coin -> coin <= owed)
 *         .map(coin -> new Purse(owed - coin, coins + 1))
 *         .toList();
 *   }
 * }
 * Purse fewest = ChoiceTree.from(new Purse(8, 0), Purse::payOne)
 *     .cost(Purse::coins)
 *     .solvedWhen(purse -> purse.owed() == 0)
 *     .cheapest()
 *     .orElseThrow(); // 2 coins
 * }</pre>
 *
 * <p>A node is one state, and time is in proportion to the nodes. A search holds the children of
 * each state on its path, and charges its budget 64 bytes for each. Immutable, and thread-safe if
 * its functions are.
 *
 * @param <S> a state
 */
public final class ChoiceTree<S> {
  private final S root;
  private final Function<? super S, ? extends List<? extends S>> children;
  private final ToLongFunction<? super S> cost;

  private ChoiceTree(
      S root,
      Function<? super S, ? extends List<? extends S>> children,
      ToLongFunction<? super S> cost) {
    this.root = requireNonNull(root);
    this.children = requireNonNull(children);
    this.cost = requireNonNull(cost);
  }

  /** Returns the tree under {@code root}. A state's children must always come in the same order. */
  public static <S> ChoiceTree<S> from(
      S root, Function<? super S, ? extends List<? extends S>> children) {
    return new ChoiceTree<>(root, children, state -> 0);
  }

  /**
   * Returns this tree with a cost for {@link Backtracking#cheapest}: that of a solution, and for
   * any other state at most that of the solutions under it.
   */
  public ChoiceTree<S> cost(ToLongFunction<? super S> cost) {
    return new ChoiceTree<>(root, children, cost);
  }

  /** Returns the search for the states that pass {@code isSolved}. It goes no deeper than those. */
  public Backtracking<S> solvedWhen(Predicate<? super S> isSolved) {
    requireNonNull(isSolved);
    return new Backtracking<>(
        SearchTree.of(budget -> new ImmutableStatePath<S>(root, children, isSolved, cost, budget)));
  }
}
