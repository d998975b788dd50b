package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Finds each reachable state's distance to a goal: one breadth-first search lists the states, and a
 * second runs backwards from all the goals. That needs the moves <i>into</i> each state, and there
 * are two ways to them.
 *
 * <ul>
 *   <li>The first search <b>records</b> every move, at eight bytes each. That always works.
 *   <li>If moves can be undone, the moves into a state are those out of it, and the second search
 *       <b>expands</b> each state again. That takes no memory.
 * </ul>
 *
 * <p>Recording ends if each of the first {@link #TRIAL} states has a move back to its parent. The
 * second way is then a guess, and is checked as it goes: the distances are right if every state
 * gets one, and each that is no goal has a successor one nearer and none nearer than that. If the
 * check fails, the moves are recorded after all. Time is linear in the states and moves.
 */
final class RetrogradeBfs {
  private static final int TRIAL = 1 << 12;
  private static final int NONE = StateStore.NONE;

  /** Its column of parents becomes the distances. */
  final StateStore store;

  private final Rules rules;
  private final Goal goal;
  private final Meter meter;
  private final StateBatch batch;
  private final Rules.Expander expander;
  private @Nullable IncomingMoves incoming;

  /** How many more of the states so far would need a move back to their parents. */
  private int withoutWayBack;

  /**
   * The next layer is a stack that is linked through the distances, so it takes no room. This is
   * its top. A state on it holds {@link #link} of the one below, which is less than any distance.
   */
  private int top = NONE;

  RetrogradeBfs(Rules rules, Goal goal, Meter meter) {
    this.rules = rules;
    this.goal = goal;
    this.meter = meter;
    store = StateStore.compact(rules, meter.memory());
    batch = new StateBatch(rules, meter.memory());
    expander = rules.open(batch, meter.memory());
    incoming = new IncomingMoves(meter.memory());
  }

  /** Returns false if a cap was passed. */
  boolean run(int maxMoves, int maxStates) {
    if (!listStates(maxMoves, maxStates)) {
      return false;
    }
    if (top != NONE && incoming != null) {
      followRecordedMoves(incoming);
    } else if (top != NONE && !followMovesOut()) {
      followRecordedMoves(recordAllMoves());
    }
    return true;
  }

  /** Leaves the goals on the stack, and all other states dead. */
  private boolean listStates(int maxMoves, int maxStates) {
    rules.addStarts(batch);
    intern();
    for (int next = 0, depth = 0; next < store.size(); depth++) {
      if (depth > maxMoves) {
        return false;
      }
      for (int end = store.size(); next < end; ) {
        int first = next;
        next = expand(first, end);
        if (store.size() > maxStates) {
          return false;
        }
        record(first, next);
        for (int id = first; id < next; id++) {
          startAs(id, goal.isMetBy(store, id));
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

  private void intern() {
    rules.toKeys(batch);
    store.intern(batch, meter);
  }

  /** Records the batch, which has the moves of the ids from {@code first} to {@code end}. */
  private void record(int first, int end) {
    IncomingMoves moves = incoming;
    if (moves == null) {
      return;
    }
    moves.add(batch, store.size());
    if (withoutWayBack == 0) {
      countWaysBack(first, end);
    }
    if (end >= TRIAL && withoutWayBack == 0) {
      moves.release();
      incoming = null;
    }
  }

  private void countWaysBack(int first, int end) {
    for (int id = first; id < end; id++) {
      withoutWayBack += store.parent(id) == NONE ? 0 : 1;
    }
    for (int i = 0, counted = NONE; i < batch.size(); i++) {
      if (batch.ids[i] == store.parent(batch.source(i)) && batch.source(i) != counted) {
        counted = batch.source(i);
        withoutWayBack--;
      }
    }
  }

  private IncomingMoves recordAllMoves() {
    IncomingMoves moves = new IncomingMoves(meter.memory());
    int size = store.size();
    top = NONE;
    for (int id = 0; id < size; id++) {
      startAs(id, store.parent(id) == 0);
    }
    for (int next = 0; next < size; ) {
      next = expand(next, size);
      checkSameStates(size);
      moves.add(batch, size);
    }
    return moves;
  }

  private void followRecordedMoves(IncomingMoves moves) {
    for (int distance = 0, done = 0; top != NONE; distance++) {
      for (int id = takeLayer(); id != NONE; ) {
        if (++done % Meter.MAX_STRIDE == 0) {
          meter.check();
        }
        for (int move = moves.first(id); move != IncomingMoves.END; move = moves.next(move)) {
          pushIfDead(moves.source(move));
        }
        id = settle(id, distance);
      }
    }
  }

  /** Returns false if the distances turn out wrong. The goals then still have theirs. */
  private boolean followMovesOut() {
    int size = store.size();
    int done = 0;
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
    return done == size;
  }

  /**
   * Returns how many sources in the batch have a successor one nearer, or -1 if any has one nearer
   * still.
   */
  private int pushSuccessors(int distance) {
    int confirmed = 0;
    for (int i = 0, counted = NONE; i < batch.size(); i++) {
      int known = store.parent(batch.ids[i]);
      if (known == GoalDistances.DEAD) {
        push(batch.ids[i]);
      } else if (known >= 0 && known < distance - 1) {
        return -1;
      } else if (known == distance - 1 && batch.source(i) != counted) {
        counted = batch.source(i);
        confirmed++;
      }
    }
    return confirmed;
  }

  private void checkSameStates(int size) {
    checkState(store.size() == size, "a state must give the same moves each time");
  }

  private void startAs(int id, boolean isGoal) {
    if (isGoal) {
      push(id);
    } else {
      store.setParent(id, GoalDistances.DEAD);
    }
  }

  private void pushIfDead(int id) {
    if (store.parent(id) == GoalDistances.DEAD) {
      push(id);
    }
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
