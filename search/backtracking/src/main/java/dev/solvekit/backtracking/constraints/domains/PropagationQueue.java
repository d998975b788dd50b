package dev.solvekit.backtracking.constraints.domains;

import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs filters, first in first out, until none has more to remove (Schulte and Stuckey,
 * <i>Efficient constraint propagation engines</i>, 2008). A filter that is not in the queue has
 * seen every change that it wakes on. Not thread-safe.
 */
public final class PropagationQueue {
  static final int FIXED = 0;
  static final int BOUNDS = 1;
  static final int ANY = 2;
  private static final int EVENTS = 3;

  private final WalkBudget budget;
  private Filter[] filters = {};

  /**
   * The filters of each variable, in the order of their events. So a change wakes those from the
   * start for its event, {@code 3 * variable + event}, to the start of the next variable.
   */
  private int[] watchers = {};

  private final int[] watchersStart;

  /** By filter: 1 if it is out of the queue, else 0. */
  private int[] isIdle = {};

  private int[] wakesItself = {};

  /** Its length is a power of two, and more than the filters. */
  private int[] ring = {};

  /** By filter: whether it is costly. Those that have left the ring wait in a stack. */
  private boolean[] isCostly = {};

  private int[] postponed = {};
  private int postponedCount;
  private int head;
  private int tail;
  private int rounds;

  PropagationQueue(int variableCount, WalkBudget budget) {
    this.budget = budget;
    this.watchersStart = budget.ints((long) EVENTS * variableCount + 1);
  }

  /** Takes the filters, which are numbered by their place in the list, and queues them all. */
  public void start(List<Filter> all) {
    filters = all.toArray(new Filter[0]);
    isIdle = budget.ints(filters.length);
    wakesItself = budget.ints(filters.length);
    isCostly = new boolean[filters.length];
    postponed = budget.ints(filters.length);
    ring = budget.ints(2L * Integer.highestOneBit(Math.max(1, filters.length)));
    for (Filter filter : filters) {
      for (int variable : filter.scope) {
        watchersStart[EVENTS * variable + filter.wakesOn.number]++;
      }
    }
    for (int i = 1; i < watchersStart.length; i++) {
      watchersStart[i] += watchersStart[i - 1];
    }
    watchers = budget.ints(watchersStart[watchersStart.length - 1]);
    for (int number = filters.length - 1; number >= 0; number--) {
      Filter filter = filters[number];
      for (int variable : filter.scope) {
        watchers[--watchersStart[EVENTS * variable + filter.wakesOn.number]] = number;
      }
      wakesItself[number] = filter.isIdempotent() ? 0 : 1;
      isCostly[number] = filter.isCostly();
      ring[number] = number;
    }
    tail = filters.length;
  }

  void wake(int variable, int event) {
    int end = watchersStart[EVENTS * variable + EVENTS];
    for (int i = watchersStart[EVENTS * variable + event]; i < end; i++) {
      schedule(watchers[i]);
    }
  }

  /** Queues a filter unless it is there. It takes no branch, as that could not be predicted. */
  public void schedule(int number) {
    ring[tail & (ring.length - 1)] = number;
    tail += isIdle[number];
    isIdle[number] = 0;
  }

  /** Empties the queue, and returns the filter that met a conflict, if any did. */
  public @Nullable Filter propagate() {
    while (head != tail || postponedCount > 0) {
      int number;
      if (head == tail) {
        number = postponed[--postponedCount];
      } else {
        number = ring[head++ & (ring.length - 1)];
        if (isCostly[number]) {
          postponed[postponedCount++] = number;
          continue;
        }
      }
      countRound();
      isIdle[number] = wakesItself[number];
      boolean holds = filters[number].filter();
      isIdle[number] |= 1 - wakesItself[number];
      if (!holds) {
        clear();
        return filters[number];
      }
    }
    return null;
  }

  /** Looks at the budget now and then, as one node's propagation can take long. */
  public void countRound() {
    budget.checkEvery(rounds++);
  }

  public void clear() {
    while (head != tail) {
      isIdle[ring[head++ & (ring.length - 1)]] = 1;
    }
    while (postponedCount > 0) {
      isIdle[postponed[--postponedCount]] = 1;
    }
  }
}
