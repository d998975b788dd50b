package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Longs;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import java.util.Collections;
import java.util.List;

/**
 * Every state that can be reached, with its fewest moves to a goal. It is retrograde analysis
 * (Thompson, "Retrograde analysis of certain endgames", 1986): {@link RetrogradeBfs} fills it. The
 * store has no use for parents here, so their column holds the distances. Thread-safe.
 */
public final class GoalDistances {
  /** The distance of a state from which no goal can be reached. */
  public static final int DEAD = -1;

  /** What {@link #find} gives for a state that was not reached. */
  public static final int ABSENT = StateStore.NONE;

  private final StateStore store;
  private final List<Long> statesPerDistance;
  private final int farthest;

  private GoalDistances(StateStore store) {
    this.store = store;
    int first = ABSENT;
    int most = DEAD;
    for (int id = 0; id < store.size(); id++) {
      if (distance(id) > most) {
        most = distance(id);
        first = id;
      }
    }
    long[] counts = new long[most + 1];
    for (int id = 0; id < store.size(); id++) {
      if (distance(id) != DEAD) {
        counts[distance(id)]++;
      }
    }
    farthest = first;
    statesPerDistance = Collections.unmodifiableList(Longs.asList(counts));
  }

  /**
   * Surveys a space. It is stopped by a cap if states lie past the query's moves, or past
   * {@code maxStates}. One that {@code isKept} gives up some speed for room.
   */
  public static Outcome<GoalDistances> of(Query query, int maxStates, boolean isKept, Meter meter) {
    checkState(!query.limits().capsCost(), "a survey counts moves, so it takes no cap on cost");
    RetrogradeBfs search = new RetrogradeBfs(query.rules(), query.goal(), isKept, meter);
    return search.run(query.limits().maxMoves(), maxStates)
        ? Outcome.solved(new GoalDistances(search.store))
        : Outcome.stopped(StopReason.CAP);
  }

  public int size() {
    return store.size();
  }

  /** Returns the keys, by id. */
  public States keys() {
    return store;
  }

  /** Returns the id of a key, or {@link #ABSENT}. */
  public int find(StateBatch keys, int index) {
    return store.find(keys, index);
  }

  public int distance(int id) {
    return Math.max(DEAD, store.parent(id));
  }

  public List<Long> statesPerDistance() {
    return statesPerDistance;
  }

  /** Returns the first id at the greatest distance, or {@link #ABSENT} if all are dead. */
  public int farthest() {
    return farthest;
  }
}
