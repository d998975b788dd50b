package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.core.internal.Meter;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's walk through a tree, from solution to solution: basic backtracking (Knuth, <i>The
 * Art of Computer Programming</i>, 7.2.2, Algorithm B), in constant time for a node.
 *
 * <p>The path is kept in an array, so that the walk can pause at a solution and go as deep as the
 * heap allows. The state has made exactly the choices on the path. Not thread-safe.
 */
final class DepthFirstWalk<T> {
  /** A level of the path is two slots: the next choice to try there, and the number of choices. */
  private static final int SLOTS = 2;

  /** A path this short is not charged to the budget, which spares small searches its lock. */
  private static final int FREE_LEVELS = 16;

  private final Backtrackable<?> state;
  private final @Nullable SelfWalkingState<?> selfWalking;
  private final Supplier<T> solution;
  private final Meter meter;
  private final WalkBudget budget;
  private int[] path = new int[FREE_LEVELS * SLOTS];
  private int depth;
  private long solutionsMet;

  /** The depth of the subtree's root, above which {@link #advance} does not back up. */
  private int floor;

  /** Whether the walk stands at the subtree's root and has not looked at it yet. */
  private boolean fresh = true;

  private @Nullable LongSupplier maxCost;

  /** All that is left of the subtree lies under the state at this depth. */
  private int openDepth = -1;

  private long openBound = Long.MIN_VALUE;

  /** A stop within a call to the state may have left that half done. */
  private boolean isBetweenNodes;

  /** Enters {@code tree} at its root, which is the first node. */
  DepthFirstWalk(SearchTree<T> tree, Meter meter) {
    meter.tick();
    this.meter = meter;
    this.budget = new WalkBudget(meter);
    SearchTree.Position<T> root = tree.enter(budget);
    this.state = root.state();
    this.selfWalking = state instanceof SelfWalkingState<?> own ? own : null;
    this.solution = root.solution();
  }

  /** Moves to the subtree's next solution, or returns false if it has no more. */
  boolean advance() {
    return advance(1);
  }

  /** Moves on by {@code count} solutions, or returns false if the subtree has fewer. */
  boolean advance(long count) {
    if (selfWalking != null) {
      if (fresh) {
        fresh = false;
        selfWalking.startHere();
      }
      return selfWalking.advance(count);
    }
    for (long left = count; left > 0; left--) {
      if (!findSolution()) {
        return false;
      }
      solutionsMet++;
    }
    return true;
  }

  private boolean findSolution() {
    if (fresh) {
      fresh = false;
      if (arrive()) {
        return true;
      }
    }
    while (true) {
      int choice = path[depth * SLOTS];
      if (choice < path[depth * SLOTS + 1]) {
        if (descend(choice) && arrive()) {
          return true;
        }
      } else if (depth > floor) {
        ascend();
      } else {
        return false;
      }
    }
  }

  /** Looks at a state that was just reached, and returns whether it is a solution. */
  private boolean arrive() {
    boolean wanted = maxCost == null || noteCost() <= maxCost.getAsLong();
    boolean solved = wanted && state.isSolved();
    path[depth * SLOTS] = 0;
    path[depth * SLOTS + 1] = wanted && !solved ? choices() : 0;
    return solved;
  }

  /** Returns the state's cost, which bounds all that is left if it was the last way open. */
  private long noteCost() {
    long cost = state.cost();
    if (depth == openDepth + 1
        && (depth == floor || path[openDepth * SLOTS] == path[openDepth * SLOTS + 1])) {
      openDepth = depth;
      openBound = Math.max(openBound, cost);
    }
    return cost;
  }

  int choices() {
    int choices = state.choices();
    if (choices < 0) {
      throw new IllegalArgumentException("a state has a negative number of choices: " + choices);
    }
    return choices;
  }

  /** Tries {@code choice}, and returns whether the walk went down by it. */
  boolean descend(int choice) {
    isBetweenNodes = true;
    meter.tick();
    isBetweenNodes = false;
    path[depth * SLOTS] = choice + 1;
    if (!state.choose(choice)) {
      return false;
    }
    if (++depth * SLOTS + 1 >= path.length) {
      lengthenPath();
    }
    return true;
  }

  private void lengthenPath() {
    if (depth == FREE_LEVELS) {
      budget.reserve((long) path.length * Integer.BYTES);
    }
    path = budget.ensure(path, (depth + 1L) * SLOTS);
  }

  void ascend() {
    state.undo(path[--depth * SLOTS] - 1);
  }

  /** Makes the state that was just reached the root of the subtree to walk. */
  void startHere() {
    floor = depth;
    fresh = true;
    openDepth = depth - 1;
    openBound = Long.MIN_VALUE;
  }

  /** Makes the current state the root of a subtree with nothing left in it. */
  void skipSubtree() {
    floor = depth;
    fresh = false;
    path[depth * SLOTS + 1] = 0;
  }

  /** Has the walk pass over each state that costs more than {@code maxCost} then gives. */
  void pruneAbove(LongSupplier maxCost) {
    this.maxCost = maxCost;
    if (state instanceof SelfPruningState pruning) {
      pruning.pruneAbove(maxCost);
    }
  }

  /** Returns at most the cost of any wanted solution that this subtree has yet to give. */
  long openBound() {
    return openBound;
  }

  /**
   * Raises the {@link #openBound} of a stopped walk with up to {@code tries} choices, and ends it.
   */
  void lookAhead(long tries) {
    if (tries == 0) {
      return;
    }
    LookAhead look;
    if (selfWalking != null && selfWalking.hasLowerBounds()) {
      look = new LookAhead(state, state.choices(), selfWalking.resumePath(), tries);
    } else if (isBetweenNodes && !learns()) {
      int[] resumePath = new int[depth - floor + 1];
      resumePath[depth - floor] = path[depth * SLOTS];
      while (depth > floor) {
        ascend();
        resumePath[depth - floor] = path[depth * SLOTS] - 1;
      }
      look = new LookAhead(state, path[floor * SLOTS + 1], resumePath, tries);
    } else {
      return;
    }
    openBound = Math.max(openBound, look.bound());
  }

  /** Returns whether the same choices may lead elsewhere a second time. */
  private boolean learns() {
    return state instanceof RestartingState || state instanceof RefutingState;
  }

  /** Returns how many solutions the walk has come to in all its subtrees, also after a stop. */
  long solutionsMet() {
    return selfWalking == null ? solutionsMet : selfWalking.solutionsMet();
  }

  /** Hands the walk's memory back to the budget. */
  void close() {
    budget.releaseAll();
  }

  Backtrackable<?> state() {
    return state;
  }

  int depth() {
    return depth;
  }

  T solution() {
    return solution.get();
  }

  Meter meter() {
    return meter;
  }
}
