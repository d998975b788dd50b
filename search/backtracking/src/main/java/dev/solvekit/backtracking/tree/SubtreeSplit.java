package dev.solvekit.backtracking.tree;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Shares a tree among threads. The top of the tree is expanded level by level until there are
 * enough subtrees to even out their sizes. They are numbered in tree order, and a thread reaches
 * one by making the choices that lead to it. An instance is one thread's way there.
 */
final class SubtreeSplit<T> {
  /** What a search does in each subtree. */
  @FunctionalInterface
  interface Exploration<T> {
    /** Walks subtree {@code number}, and returns whether the later ones are still wanted. */
    boolean explore(int number, DepthFirstWalk<T> walk);
  }

  private static final int SUBTREES_PER_THREAD = 128;

  /** Ends the expansion of a tree that stays narrow. */
  private static final int MAX_LEVELS = 256;

  /** A state with more choices is left to one thread, as listing them would take much memory. */
  private static final int MAX_CHOICES = 1 << 16;

  /** A {@link Branch} and its slots in two lists. */
  private static final int BRANCH_BYTES = 48;

  /** The way to a subtree: {@code choice}, made at the end of {@code parent}. */
  private static final class Branch {
    static final Branch ROOT = new Branch(null, 0);

    final @Nullable Branch parent;
    final int choice;
    final int depth;

    Branch(@Nullable Branch parent, int choice) {
      this.parent = parent;
      this.choice = choice;
      this.depth = parent == null ? 0 : parent.depth + 1;
    }

    Branch parent() {
      return requireNonNull(parent);
    }
  }

  private final DepthFirstWalk<T> walk;

  /** The last subtree entered. The walk stands at its root or below. */
  private Branch current = Branch.ROOT;

  /** Whether the walk has yet to leave the root of {@link #current}, or ask for its choices. */
  private boolean untouched = true;

  private SubtreeSplit(SearchTree<T> tree, Meter meter) {
    this.walk = new DepthFirstWalk<>(tree, meter);
  }

  /** Explores all of {@code tree}; on one thread, as a single subtree. */
  static <T> void explore(
      SearchTree<T> tree, Threads threads, Meter meter, Exploration<T> exploration) {
    if (threads.count() == 1) {
      exploration.explore(0, new DepthFirstWalk<>(tree, meter));
      return;
    }
    List<Branch> branches = split(tree, meter, threads.count() * SUBTREES_PER_THREAD);
    AtomicReferenceArray<SubtreeSplit<T>> byThread = new AtomicReferenceArray<>(threads.count());
    Workers.forEach(threads, meter, branches.size(), (number, worker) -> {
      if (byThread.get(worker.index()) == null) {
        byThread.set(worker.index(), new SubtreeSplit<>(tree, worker.meter()));
      }
      SubtreeSplit<T> mine = byThread.get(worker.index());
      mine.enter(branches.get(number));
      if (!exploration.explore(number, mine.walk)) {
        worker.dropLaterTasks();
      }
    });
  }

  /** Returns subtrees that hold all the solutions between them, in tree order. */
  private static List<Branch> split(SearchTree<?> tree, Meter meter, int wanted) {
    SubtreeSplit<?> scout = new SubtreeSplit<>(tree, meter);
    List<Branch> branches = List.of(Branch.ROOT);
    for (int level = 0; level < MAX_LEVELS && branches.size() < wanted; level++) {
      List<Branch> deeper = new ArrayList<>();
      for (Branch branch : branches) {
        if (branch.depth < level || deeper.size() >= wanted) {
          deeper.add(branch);
        } else {
          scout.expand(branch, deeper);
        }
      }
      branches = deeper;
    }
    scout.walk.close();
    return branches;
  }

  /** Adds the children of {@code branch} to {@code found}, or itself if it cannot be split. */
  private void expand(Branch branch, List<Branch> found) {
    if (!enter(branch)) {
      return;
    }
    int choices = walk.isSolved() ? Integer.MAX_VALUE : walk.choices();
    if (choices > MAX_CHOICES) {
      found.add(branch);
      return;
    }
    for (int choice = 0; choice < choices; choice++) {
      if (walk.descend(choice)) {
        walk.ascend();
        walk.meter().memory().reserve(BRANCH_BYTES);
        found.add(new Branch(branch, choice));
      }
    }
  }

  /**
   * Backs up to the last state that the two ways share, and goes down to {@code target}. Returns
   * false, and leaves the walk with nothing to visit, if the state has refuted the way there.
   */
  private boolean enter(Branch target) {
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
      boolean offered = !untouched || (!walk.isSolved() && step.choice < walk.choices());
      if (!offered || !walk.descend(step.choice)) {
        checkArgument(
            walk.state() instanceof RefutingState,
            "choice %s at depth %s led on in one state but not in another after the same choices",
            step.choice,
            step.depth - 1);
        untouched = false;
        current = step.parent();
        walk.skipSubtree();
        return false;
      }
      untouched = true;
    }
    untouched = false;
    current = target;
    walk.startHere();
    return true;
  }
}
