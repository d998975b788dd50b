package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.SubtreeCursor.Branch;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Shares a tree among threads, as in embarrassingly parallel search (Régin, Rezgui and Malapert,
 * 2013). The top of the tree is expanded level by level until there are enough subtrees to even out
 * their sizes, and each thread takes the next one that is left.
 *
 * <p>The subtrees hold all the solutions between them, and are numbered in tree order. The calling
 * thread may walk subtree 0 before it splits the rest: that is the whole tree on one thread, or the
 * early runs of a {@link RestartingState}.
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

  private final Threads threads;
  private final Meter meter;
  private final boolean asksCosts;
  private SearchTree<T> tree;
  private boolean isLastRun;
  private long rootCost = Long.MIN_VALUE;

  /** The subtrees that were split off. Empty until all are known. */
  private List<Branch> branches = List.of();

  SubtreeSplit(SearchTree<T> tree, Threads threads, Meter meter, boolean asksCosts) {
    this.tree = tree;
    this.threads = threads;
    this.meter = meter;
    this.asksCosts = asksCosts;
  }

  /** Explores all of {@code tree}, without asking for any cost. */
  static <T> void explore(
      SearchTree<T> tree, Threads threads, Meter meter, Exploration<T> exploration) {
    new SubtreeSplit<>(tree, threads, meter, /* asksCosts= */ false).explore(exploration);
  }

  void explore(Exploration<T> exploration) {
    DepthFirstWalk<T> walk = new DepthFirstWalk<>(tree, meter);
    if (walk.state() instanceof RestartingState<?> early) {
      early.omitLastRun();
      if (!exploration.explore(0, walk) || !early.hasOmittedLastRun()) {
        return;
      }
      tree = lastRun(tree, early);
      isLastRun = true;
      walk = new DepthFirstWalk<>(tree, meter);
    } else if (threads.count() == 1) {
      exploration.explore(0, walk);
      return;
    }
    rootCost = costOf(walk.state());
    branches = split(new SubtreeCursor<>(walk), threads.count() * SUBTREES_PER_THREAD);
    exploreBranches(exploration);
  }

  private static <T> SearchTree<T> lastRun(SearchTree<T> whole, RestartingState<?> early) {
    return budget -> {
      SearchTree.Position<T> root = whole.enter(budget);
      ((RestartingState<?>) root.state()).takeOverLastRun(early);
      return root;
    };
  }

  private void exploreBranches(Exploration<T> exploration) {
    AtomicReferenceArray<SubtreeCursor<T>> byThread = new AtomicReferenceArray<>(threads.count());
    Workers.forEach(threads, meter, branches.size(), (task, worker) -> {
      if (byThread.get(worker.index()) == null) {
        byThread.set(
            worker.index(), new SubtreeCursor<>(new DepthFirstWalk<>(tree, worker.meter())));
      }
      SubtreeCursor<T> cursor = byThread.get(worker.index());
      cursor.enter(branches.get(task));
      if (!exploration.explore(firstBranch() + task, cursor.walk)) {
        worker.dropLaterTasks();
      }
    });
  }

  private List<Branch> split(SubtreeCursor<T> scout, int wanted) {
    List<Branch> found = List.of(Branch.ROOT);
    for (int level = 0; level < MAX_LEVELS && found.size() < wanted; level++) {
      List<Branch> deeper = new ArrayList<>();
      for (Branch branch : found) {
        if (branch.depth < level || deeper.size() >= wanted) {
          deeper.add(branch);
        } else if (scout.enter(branch)) {
          expand(branch, scout.walk, deeper);
        }
      }
      found = deeper;
    }
    scout.walk.close();
    return found;
  }

  /** Adds the children of {@code branch} to {@code found}, or itself if it cannot be split. */
  private void expand(Branch branch, DepthFirstWalk<T> walk, List<Branch> found) {
    boolean staysWhole = walk.state().isSolved()
        || (walk.state() instanceof RestartingState<?> learning && !learning.canSplit());
    int choices = staysWhole ? Integer.MAX_VALUE : walk.choices();
    if (choices > MAX_CHOICES) {
      found.add(branch);
      return;
    }
    for (int choice = 0; choice < choices; choice++) {
      if (walk.descend(choice)) {
        meter.memory().reserve(BRANCH_BYTES);
        found.add(new Branch(branch, choice, costOf(walk.state())));
        walk.ascend();
      }
    }
  }

  private long costOf(Backtrackable<?> state) {
    return asksCosts ? state.cost() : Long.MIN_VALUE;
  }

  private int firstBranch() {
    return isLastRun ? 1 : 0;
  }

  /** Returns whether the subtrees are known, as opposed to the caller still walking alone. */
  boolean isSplit() {
    return !branches.isEmpty();
  }

  /**
   * Returns at most the cost of any solution that is left in the subtrees that were split off,
   * given such a bound for each from its walk.
   */
  long bound(IntToLongFunction openBound) {
    long least = IntStream.range(0, branches.size())
        .mapToLong(i -> Math.max(branches.get(i).bound, openBound.applyAsLong(firstBranch() + i)))
        .min()
        .orElse(rootCost);
    return Math.max(rootCost, least);
  }

  /** Returns whether the order within subtree {@code number} depends on the costs wanted there. */
  boolean learnsIn(int number) {
    return isLastRun && number > 0;
  }

  /** Returns a new walk of subtree {@code number}, which was split off. */
  DepthFirstWalk<T> walkAgain(int number) {
    SubtreeCursor<T> cursor = new SubtreeCursor<>(new DepthFirstWalk<>(tree, meter));
    cursor.enter(branches.get(number - firstBranch()));
    return cursor.walk;
  }
}
