package dev.solvekit.backtracking.tree;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Takes one thread's walk from subtree to subtree, by making the choices that lead there. */
final class SubtreeCursor<T> {
  /** The way to a subtree: {@code choice}, made at the end of {@code parent}. */
  static final class Branch {
    static final Branch ROOT = new Branch(null, 0, Long.MIN_VALUE);

    private final @Nullable Branch parent;
    private final int choice;
    final int depth;

    /** At most the cost of any solution in the subtree. */
    final long bound;

    Branch(@Nullable Branch parent, int choice, long cost) {
      this.parent = parent;
      this.choice = choice;
      this.depth = parent == null ? 0 : parent.depth + 1;
      this.bound = parent == null ? cost : Math.max(cost, parent.bound);
    }

    private Branch parent() {
      return requireNonNull(parent);
    }
  }

  final DepthFirstWalk<T> walk;

  /** The last subtree entered. The walk stands at its root or below. */
  private Branch current = Branch.ROOT;

  /** Whether the walk has yet to leave the root of {@link #current}, or ask for its choices. */
  private boolean untouched = true;

  SubtreeCursor(DepthFirstWalk<T> walk) {
    this.walk = walk;
  }

  /**
   * Backs up to the last state that the two ways share, and goes down to {@code target}. Returns
   * false, and leaves the walk with nothing to visit, if the state has refuted the way there.
   */
  boolean enter(Branch target) {
    Deque<Branch> wayDown = new ArrayDeque<>();
    Branch shared = target;
    while (shared != current) {
      if (shared.depth >= current.depth) {
        wayDown.push(shared);
        shared = shared.parent();
      } else {
        current = current.parent();
      }
    }
    while (walk.depth() > shared.depth) {
      walk.ascend();
    }
    for (Branch step : wayDown) {
      if (!follow(step)) {
        walk.skipSubtree();
        return false;
      }
    }
    untouched = false;
    walk.startHere();
    return true;
  }

  private boolean follow(Branch step) {
    boolean offered = !untouched || (!walk.state().isSolved() && step.choice < walk.choices());
    untouched = offered && walk.descend(step.choice);
    checkArgument(
        untouched || walk.state() instanceof RefutingState,
        "choice %s at depth %s led on in one state but not in another after the same choices",
        step.choice,
        step.depth - 1);
    if (untouched) {
      current = step;
    }
    return untouched;
  }
}
