package dev.solvekit.backtracking.cover;

import com.google.common.math.LongMath;
import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.SelfPruningState;
import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.function.LongSupplier;

/**
 * Exact cover with multiplicities and colours (Knuth, <i>The Art of Computer Programming</i>,
 * 7.2.2.1, problem MCC), in exponential time at worst.
 *
 * <p>An item with room for one more option branches on which it is, with a last choice of none if
 * it needs none. An item with more room branches two ways: its first live option is taken, or
 * dropped. The branches share no set of options, so each solution is met once.
 */
final class MultiCover implements Backtrackable<int[]>, SelfPruningState {
  // The slots of a level in `levels`.
  private static final int CHOSEN = 0;
  private static final int FIRST_HANDLE = 1;
  private static final int SLOTS = 2;

  /**
   * Once the bound by rates has been the weaker so often in a row, it is tried only this seldom.
   */
  private static final int RATE_RETRY = 32;

  private final MultiCoverMatrix problem;
  private final CoverMatrix matrix;
  private final WalkBudget budget;
  private final int[] room;
  private final LiveOptions live;
  private final int[] chosen;
  private int chosenCount;
  private long chosenCost;
  private long sinceRatesWon;
  private LongSupplier maxCost = () -> Long.MAX_VALUE;

  /** The options to branch on, for each level in turn. None is live below its level. */
  private final int[] handles;

  private int[] levels;
  private int depth;

  /** The key of the item to branch on, in the state that was reached last. */
  private long scarcest;

  /** A bound on that state's cost, from before it took its forced options. */
  private long earlyBound;

  /** Whether that bound was too high to make taking them worthwhile. */
  private boolean isUnsettled;

  MultiCover(MultiCoverMatrix problem, Representation representation, WalkBudget budget) {
    this.problem = problem;
    this.matrix = problem.matrix;
    this.budget = budget;
    room = budget.ints(matrix.primaryCount);
    System.arraycopy(problem.most, 0, room, 0, room.length);
    chosen = budget.ints(matrix.optionCount);
    handles = budget.ints(matrix.optionCount);
    levels = budget.ints(SLOTS);
    live = representation == Representation.SPARSE_SETS
        ? new SparseLiveOptions(problem, room, budget)
        : new BitsetLiveOptions(problem, room, budget);
    if (!dropBarredOptions() || !arrive()) {
      scarcest = 0;
    }
  }

  /** Drops the options of the items that may not be covered at all. */
  private boolean dropBarredOptions() {
    for (int item = 0; item < room.length; item++) {
      if (room[item] == 0 && !dropAll(0, live.copyHandles(item, handles, 0))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean isSolved() {
    settle();
    return scarcest == TournamentTree.NONE;
  }

  @Override
  public int choices() {
    settle();
    int degree = TournamentTree.priorityOf(scarcest);
    if (degree == 0) {
      return 0;
    }
    int item = TournamentTree.indexOf(scarcest);
    live.prepareToBranch();
    levels = budget.ensure(levels, (depth + 2L) * SLOTS);
    int first = levels[depth * SLOTS + FIRST_HANDLE];
    int count = 1;
    if (room[item] == 1) {
      count = live.copyHandles(item, handles, first);
    } else {
      handles[first] = live.firstHandle(item);
    }
    levels[depth * SLOTS + CHOSEN] = chosenCount;
    levels[(depth + 1) * SLOTS + FIRST_HANDLE] = first + count;
    return room[item] == 1 && degree != LiveOptions.OPTIONAL ? count : count + 1;
  }

  @Override
  public boolean choose(int choice) {
    int first = levels[depth * SLOTS + FIRST_HANDLE];
    int end = levels[(depth + 1) * SLOTS + FIRST_HANDLE];
    live.push();
    depth++;
    boolean leadsOn = first + choice < end ? take(handles[first + choice]) : dropAll(first, end);
    if (leadsOn && arrive()) {
      return true;
    }
    undo(choice);
    return false;
  }

  private boolean dropAll(int first, int end) {
    for (int i = first; i < end; i++) {
      if (!live.drop(handles[i])) {
        return false;
      }
    }
    return true;
  }

  /** Returns false at a dead end. Most states of a search for the cheapest end at the bound. */
  private boolean arrive() {
    isUnsettled = false;
    earlyBound = Long.MIN_VALUE;
    if (problem.hasCosts && !problem.hasNegativeCosts) {
      long enough = LongMath.saturatedSubtract(maxCost.getAsLong(), chosenCost);
      long rest = live.disjointItemsBound(enough);
      if (rest == LiveOptions.DEAD_END) {
        return false;
      }
      earlyBound = chosenCost + rest;
      isUnsettled = rest > enough;
    }
    return isUnsettled || takeForcedOptions();
  }

  /** A thread goes through a state that is too costly if that is on the way to its subtree. */
  private void settle() {
    if (isUnsettled) {
      isUnsettled = false;
      if (!takeForcedOptions()) {
        scarcest = 0;
      }
    }
  }

  private boolean takeForcedOptions() {
    while (true) {
      scarcest = live.scarcestItem();
      int degree = TournamentTree.priorityOf(scarcest);
      if (degree != 1) {
        return degree > 0;
      }
      budget.checkEvery(chosenCount);
      if (!take(live.firstHandle(TournamentTree.indexOf(scarcest)))) {
        return false;
      }
    }
  }

  private boolean take(int handle) {
    int option = live.optionOf(handle);
    chosen[chosenCount++] = option;
    count(option, 1);
    return live.take(handle);
  }

  private void count(int option, int times) {
    chosenCost += times * problem.costs[option];
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      int item = matrix.itemOf[entry];
      if (item < room.length) {
        room[item] -= times;
      }
    }
  }

  @Override
  public void undo(int choice) {
    depth--;
    live.pop();
    while (chosenCount > levels[depth * SLOTS + CHOSEN]) {
      count(chosen[--chosenCount], -1);
    }
  }

  @Override
  public int[] solution() {
    int[] given = new int[chosenCount];
    for (int i = 0; i < chosenCount; i++) {
      given[i] = problem.givenNumber[chosen[i]];
    }
    return CoverMatrix.solution(given, chosenCount);
  }

  @Override
  public void pruneAbove(LongSupplier maxCost) {
    this.maxCost = maxCost;
  }

  @Override
  public long cost() {
    if (isUnsettled) {
      return earlyBound;
    }
    if (!problem.hasCosts || TournamentTree.priorityOf(scarcest) == 0) {
      return chosenCost;
    }
    if (++sinceRatesWon > RATE_RETRY && sinceRatesWon % RATE_RETRY != 0) {
      return Math.max(earlyBound, chosenCost);
    }
    long byRates = chosenCost + rateBound();
    if (byRates > earlyBound) {
      sinceRatesWon = 0;
    }
    return Math.max(earlyBound, byRates);
  }

  /** Each item adds the rate of its cheapest live option, as often as that makes the sum least. */
  private long rateBound() {
    long rest = 0;
    for (int item = 0; item < room.length; item++) {
      int cheapest = room[item] == 0 ? -1 : live.leastOption(item);
      if (cheapest >= 0) {
        long rate = problem.rates[cheapest];
        rest += rate * (rate < 0 ? room[item] : Math.max(0, room[item] - problem.slack[item]));
      }
    }
    long roundedUp = -(-rest >> problem.fractionBits);
    return roundedUp;
  }
}
