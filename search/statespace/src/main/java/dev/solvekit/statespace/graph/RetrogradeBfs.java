package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds each reachable state's distance to a goal: one breadth-first search lists the states, and a
 * second runs backwards from all the goals. That needs the moves <i>into</i> each state, and there
 * are two ways to them.
 *
 * <ul>
 *   <li>The first search <b>records</b> every move in {@link IncomingMoves}. That always works.
 *   <li>If moves can be undone, the moves into a state are those out of it, and the second search
 *       <b>expands</b> each state again. That takes no memory, but nearly twice the time.
 * </ul>
 *
 * <p>A compact search records only once a state has no move to the layer before its own. Otherwise
 * the second way is a guess, and is checked as it goes: the distances are right if every state gets
 * one, and each that is no goal has a successor one nearer and none nearer than that. If the check
 * fails, the moves are recorded after all. Time is linear in the states and moves.
 */
final class RetrogradeBfs {
  private static final int STEPS_PER_CHECK = 256;
  private static final int NONE = StateStore.NONE;

  /** Its column of parents becomes the distances. A dead state is left with a negative one. */
  final StateStore store;

  private final Rules rules;
  private final Goal goal;
  private final Meter meter;
  private final StateBatch batch;
  private final Rules.Expander expander;
  private @Nullable IncomingMoves incoming;
  private int steps;

  /** Where moves are recorded, the queue: the lists into the states of one layer and the next. */
  private int[] heads = {};

  private int headCount;

  /**
   * Where states are expanded again, the next layer is a stack that is linked through the
   * distances, so it takes no room. This is its top. A state on it holds {@link #link} of the one
   * below, which is less than any distance.
   */
  private int top = NONE;

  RetrogradeBfs(Rules rules, Goal goal, boolean isCompact, Meter meter) {
    this.rules = rules;
    this.goal = goal;
    this.meter = meter;
    Memory memory = meter.memory();
    store = isCompact
        ? StateStore.compact(rules, memory)
        : new StateStore(rules, memory, /* needsIds= */ true);
    batch = new StateBatch(rules, memory);
    expander = rules.open(batch, memory);
    incoming = isCompact ? null : new IncomingMoves(store, memory);
  }

  /** Returns false if a cap was passed. */
  boolean run(int maxMoves, int maxStates) {
    if (!listStates(maxMoves, maxStates)) {
      return false;
    }
    if (incoming != null) {
      followRecordedMoves(incoming);
    } else if (!followMovesOut()) {
      followRecordedMoves(recordMovesBefore(store.size()));
    }
    return true;
  }

  private boolean listStates(int maxMoves, int maxStates) {
    rules.addStarts(batch);
    intern();
    for (int next = 0, depth = 0; next < store.size(); depth++) {
      if (depth > maxMoves) {
        return false;
      }
      for (int layer = next, end = store.size(); next < end; ) {
        int first = next;
        next = expand(first, end);
        if (store.size() > maxStates) {
          return false;
        }
        if (incoming != null) {
          incoming.add(batch, first, next);
        } else if (depth > 0 && countSourcesLeadingBefore(layer) < next - first) {
          incoming = recordMovesBefore(next);
        }
      }
    }
    return true;
  }

  /** Expands states from {@code first} on until the batch is full, and returns the next id. */
  private int expand(int first, int end) {
    batch.truncate(0);
    int next = first;
    do {
      addMovesOf(next++);
    } while (next < end && batch.size() < StateBatch.FULL);
    intern();
    return next;
  }

  private void addMovesOf(int id) {
    meter.tick();
    batch.setSource(id);
    expander.expand(store, id);
  }

  /** Gives the batch's keys their ids. A new state starts dead, with no move into it. */
  private void intern() {
    int first = store.size();
    rules.toKeys(batch);
    store.intern(batch, meter);
    markDeadFrom(first);
  }

  private void markDeadFrom(int first) {
    for (int id = first; id < store.size(); id++) {
      store.setParent(id, GoalDistances.DEAD);
    }
  }

  /** Returns how many sources in the batch have a move to an id below {@code end}. */
  private int countSourcesLeadingBefore(int end) {
    int count = 0;
    for (int i = 0, counted = NONE; i < batch.size(); i++) {
      int ifFirst = ((batch.ids[i] - end) & (counted - batch.source(i))) >> 31;
      counted += (batch.source(i) - counted) & ifFirst;
      count -= ifFirst;
    }
    return count;
  }

  /** Expands the states below {@code end} again, to record their moves. */
  private IncomingMoves recordMovesBefore(int end) {
    IncomingMoves moves = new IncomingMoves(store, meter.memory());
    int size = store.size();
    markDeadFrom(0);
    for (int next = 0; next < end; ) {
      int first = next;
      next = expand(first, end);
      checkSameStates(size);
      moves.add(batch, first, next);
    }
    return moves;
  }

  private void followRecordedMoves(IncomingMoves moves) {
    forEachGoal(id -> reach(id, 0));
    for (int distance = 1; headCount > 0; distance++) {
      int layer = headCount;
      for (int i = 0; i < layer; i++) {
        checkNowAndThen();
        for (int move = heads[i]; move != IncomingMoves.END; move = moves.next(move)) {
          int source = moves.source(move);
          if (store.parent(source) < 0) {
            reach(source, distance);
          }
        }
      }
      headCount -= layer;
      System.arraycopy(heads, layer, heads, 0, headCount);
    }
  }

  /** A state's distance takes the place of its list's head, which goes into the queue. */
  private void reach(int id, int distance) {
    heads = meter.memory().ensure(heads, headCount + 1L);
    heads[headCount++] = store.parent(id);
    store.setParent(id, distance);
  }

  private void forEachGoal(IntConsumer action) {
    for (int id = 0; id < store.size(); id++) {
      checkNowAndThen();
      if (goal.isMetBy(store, id)) {
        action.accept(id);
      }
    }
  }

  /** Looks at the budget during steps that are no nodes. */
  private void checkNowAndThen() {
    if (++steps % STEPS_PER_CHECK == 0) {
      meter.check();
    }
  }

  /** Returns false if the distances turn out wrong. */
  private boolean followMovesOut() {
    int size = store.size();
    int done = 0;
    forEachGoal(this::push);
    for (int distance = 0; top != NONE; distance++) {
      for (int id = takeLayer(); id != NONE; ) {
        batch.truncate(0);
        int count = 0;
        for (; id != NONE && batch.size() < StateBatch.FULL; id = settle(id, distance)) {
          addMovesOf(id);
          count++;
        }
        intern();
        checkSameStates(size);
        if (pushSuccessors(distance) != count && distance > 0) {
          return false;
        }
        done += count;
      }
    }
    return done == size || done == 0;
  }

  /**
   * Returns how many sources in the batch have a successor one nearer, or -1 if any has one nearer
   * still. Only the test for a new state is a branch, as none of them can be predicted.
   */
  private int pushSuccessors(int distance) {
    int confirmed = 0;
    int ifTooNear = 0;
    for (int i = 0, counted = NONE; i < batch.size(); i++) {
      int known = store.parent(batch.ids[i]);
      if (known == GoalDistances.DEAD) {
        push(batch.ids[i]);
      }
      int ifNearer = (~known & (known - distance)) >> 31;
      ifTooNear |= ifNearer & ((known - distance + 1) >> 31);
      int ifFirst = ifNearer & (((counted ^ batch.source(i)) | -(counted ^ batch.source(i))) >> 31);
      counted += (batch.source(i) - counted) & ifFirst;
      confirmed -= ifFirst;
    }
    return confirmed | ifTooNear;
  }

  private void checkSameStates(int size) {
    checkState(store.size() == size, "a state must give the same moves each time");
  }

  private void push(int id) {
    store.setParent(id, link(top));
    top = id;
  }

  private int takeLayer() {
    int first = top;
    top = NONE;
    return first;
  }

  /** Gives a state its distance, and returns the next state of its layer. */
  private int settle(int id, int distance) {
    int below = link(store.parent(id));
    store.setParent(id, distance);
    return below;
  }

  /** Turns an id, or {@link #NONE}, into a number below {@link GoalDistances#DEAD}, and back. */
  private static int link(int id) {
    return -3 - id;
  }
}
