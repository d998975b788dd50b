package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows a visitor the solutions of all threads in tree order. The <i>turn</i> passes from subtree
 * to subtree, and only the thread that has it calls the visitor. The others collect a few solutions
 * and then wait; or, if they finish their subtree, park what they found and start on another.
 */
public final class OrderedEnumeration<T> {
  /** The most solutions that one thread collects, and that it adds to the room for parked ones. */
  private static final int BACKLOG = 1024;

  /** How often a waiting thread looks whether the search has been stopped. */
  private static final long POLL_MILLIS = 2;

  private final Visitor<? super T> visitor;
  private final long cap;
  private final Map<Integer, List<T>> parked = new HashMap<>();
  private int parkingRoom;
  private volatile int turn;

  // Written only by the thread that has the turn.
  private long visited;
  private @Nullable StopReason stopReason;

  private OrderedEnumeration(Visitor<? super T> visitor, long cap, Threads threads) {
    this.visitor = visitor;
    this.cap = cap;
    this.parkingRoom = BACKLOG * (threads.count() - 1);
  }

  public static <T> Count run(
      SearchTree<T> tree, Threads threads, long cap, Budget budget, Visitor<? super T> visitor) {
    Meter meter = Meter.start(budget);
    OrderedEnumeration<T> relay = new OrderedEnumeration<>(visitor, cap, threads);
    StopReason limit = Meter.stopReasonOf(
            () -> SubtreeSplit.explore(tree, threads, meter, relay::explore))
        .orElse(null);
    StopReason reason = relay.stopReason == null ? limit : relay.stopReason;
    Count count =
        reason == null ? Count.exactly(relay.visited) : Count.atLeast(relay.visited, reason);
    return count.withWork(meter.work());
  }

  private boolean explore(int subtree, DepthFirstWalk<T> walk) {
    List<T> backlog = new ArrayList<>();
    while (walk.advance()) {
      backlog.add(walk.solution());
      if (turn == subtree || backlog.size() == BACKLOG) {
        awaitTurn(subtree, walk.meter());
        if (!deliver(backlog, walk.meter())) {
          return false;
        }
        backlog.clear();
      }
    }
    if (park(subtree, backlog)) {
      return true;
    }
    awaitTurn(subtree, walk.meter());
    for (List<T> next = backlog; next != null; next = passTurn()) {
      walk.meter().check();
      if (!deliver(next, walk.meter())) {
        return false;
      }
    }
    return true;
  }

  /** Visits {@code solutions}, and returns whether more are wanted. */
  private boolean deliver(List<T> solutions, Meter meter) {
    for (int i = 0; i < solutions.size() && stopReason == null; i++) {
      meter.checkSignals();
      visited++;
      if (!visitor.visit(solutions.get(i))) {
        stopReason = StopReason.VISITOR;
      } else if (visited == cap) {
        stopReason = StopReason.CAP;
      }
    }
    return stopReason == null;
  }

  /**
   * Leaves a finished subtree's solutions for later, unless it has the turn or there is no room.
   */
  private synchronized boolean park(int subtree, List<T> solutions) {
    if (turn == subtree || solutions.size() > parkingRoom) {
      return false;
    }
    parkingRoom -= solutions.size();
    parked.put(subtree, solutions);
    return true;
  }

  /** Passes the turn on. If the next subtree is parked, the caller must deliver its solutions. */
  private synchronized @Nullable List<T> passTurn() {
    int next = turn + 1;
    turn = next;
    notifyAll();
    List<T> solutions = parked.remove(next);
    if (solutions != null) {
      parkingRoom += solutions.size();
    }
    return solutions;
  }

  private void awaitTurn(int subtree, Meter meter) {
    while (turn != subtree) {
      meter.check();
      pause(subtree);
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The loop is in awaitTurn, which checks without the lock.
  private synchronized void pause(int subtree) {
    try {
      if (turn != subtree) {
        wait(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
