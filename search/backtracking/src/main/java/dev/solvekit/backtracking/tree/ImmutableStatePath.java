package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** The path to an immutable state, with the children of each state on the way. */
public final class ImmutableStatePath<S> implements Backtrackable<S> {
  /** The estimate for one of the user's states. */
  private static final long STATE_BYTES = 64;

  private final Function<? super S, ? extends List<? extends S>> childrenOf;
  private final Predicate<? super S> isSolved;
  private final ToLongFunction<? super S> cost;
  private final WalkBudget budget;

  /** By depth. The last list is empty until its state is asked for its choices. */
  private final List<List<? extends S>> children = new ArrayList<>();

  /** The state that was reached last. Nothing asks for it between an undo and the next choice. */
  private S state;

  private long statesHeld;
  private long statesCharged;

  public ImmutableStatePath(
      S root,
      Function<? super S, ? extends List<? extends S>> childrenOf,
      Predicate<? super S> isSolved,
      ToLongFunction<? super S> cost,
      WalkBudget budget) {
    this.state = root;
    this.childrenOf = childrenOf;
    this.isSolved = isSolved;
    this.cost = cost;
    this.budget = budget;
    children.add(List.of());
  }

  @Override
  public boolean isSolved() {
    return isSolved.test(state);
  }

  @Override
  public int choices() {
    List<? extends S> found = List.copyOf(childrenOf.apply(state));
    statesHeld += found.size();
    if (statesHeld > statesCharged) {
      budget.reserve((statesHeld - statesCharged) * STATE_BYTES);
      statesCharged = statesHeld;
    }
    children.set(children.size() - 1, found);
    return found.size();
  }

  @Override
  public boolean choose(int choice) {
    state = children.get(children.size() - 1).get(choice);
    children.add(List.of());
    return true;
  }

  @Override
  public void undo(int choice) {
    statesHeld -= children.remove(children.size() - 1).size();
  }

  @Override
  public S solution() {
    return state;
  }

  @Override
  public long cost() {
    return cost.applyAsLong(state);
  }
}
