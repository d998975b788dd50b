package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;

/**
 * A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
 * paths", 1968), which is Dijkstra's search when every estimate is 0, and greedy best-first search,
 * which follows the estimates alone.
 *
 * <p>In A* the least priority on the open list is a lower bound on every route. A state is expanded
 * again if a cheaper way to it is found, so estimates need not be consistent; with consistent ones
 * each state is expanded once, and a move costs one operation on the {@link OpenList}.
 *
 * <p>Greedy search keeps the first way to each state, which may be so dear that the cap cuts off
 * the rest of the route. If it ends without a goal and the cap cut anything off, Dijkstra's search
 * runs on the same store. So a route is found if one fits, and no state is expanded more than
 * twice.
 */
final class AStar {
  /** What the search minimises. */
  enum Objective {
    COST,
    /** Every move is taken to cost 1, and the cap is on moves. */
    MOVES,
    NONE
  }

  /** The parent of a state that is stored but has been reached only beyond the cap. */
  private static final int UNREACHED = -2;

  private final Rules rules;
  private final Goal goal;
  private final long maxCost;
  private final Objective objective;
  private final Attempt attempt;
  private final StateStore store;
  private final StateBatch batch;
  private final Rules.Expander expander;
  private final OpenList open;

  /** The cheapest known way to each id, as {@code ~cost} while the id is expanded at that cost. */
  private final CostArray costs;

  private boolean greedy;
  private boolean capped;
  private long leastBeyondCap = Long.MAX_VALUE;
  private int found = StateStore.NONE;

  AStar(Expansion expansion, Goal goal, long maxCost, Objective objective, Attempt attempt) {
    this.rules = expansion.rules();
    this.goal = goal;
    this.maxCost = maxCost;
    this.objective = objective;
    this.greedy = objective == Objective.NONE;
    this.attempt = attempt;
    store = new StateStore(rules, attempt.memory(), /* needsIds= */ true);
    batch = expansion.batch();
    expander = expansion.expander();
    // Among equals the newest is nearer a goal, but greedy search would follow it without end.
    open = new OpenList(attempt.memory(), /* newestFirst= */ !greedy);
    costs = new CostArray(attempt.memory());
  }

  Bfs.Ending run() {
    Bfs.Ending ending = search();
    if (!greedy || ending != Bfs.Ending.CAPPED) {
      return ending;
    }
    greedy = false;
    for (int id = 0; id < store.size(); id++) {
      costs.set(id, 0);
      store.setParent(id, UNREACHED);
    }
    return search();
  }

  private Bfs.Ending search() {
    capped = false;
    batch.truncate(0);
    batch.setSource(StateStore.NONE);
    rules.addStarts(batch);
    relaxBatch(0);
    while (!open.isEmpty()) {
      if (objective != Objective.NONE) {
        attempt.prove(open.firstPriority());
      }
      int id = open.removeFirst();
      long cost = costs.get(id);
      if (cost < 0) {
        continue;
      }
      if (goal.isMetBy(store, id)) {
        found = id;
        return Bfs.Ending.FOUND;
      }
      attempt.meter().tick();
      costs.set(id, ~cost);
      batch.truncate(0);
      batch.setSource(id);
      expander.expand(store, id);
      relaxBatch(cost);
    }
    if (capped && objective != Objective.NONE) {
      attempt.prove(leastBeyondCap);
    }
    return capped ? Bfs.Ending.CAPPED : Bfs.Ending.EXHAUSTED;
  }

  /** Adds the keys of the route that was found, from its goal back to its start. */
  void addRoute(StateBatch out) {
    store.addAncestry(found, out);
  }

  private void relaxBatch(long costSoFar) {
    int first = store.size();
    rules.toKeys(batch);
    store.intern(batch, attempt.meter());
    costs.ensure(store.size());
    for (int id = first; id < store.size(); id++) {
      store.setParent(id, UNREACHED);
    }
    for (int i = 0; i < batch.size(); i++) {
      int id = batch.ids[i];
      long known = costs.get(id);
      boolean isMove = batch.source(i) != StateStore.NONE;
      long moveCost = objective == Objective.MOVES && isMove ? 1 : batch.cost(i);
      boolean unreached = known == 0 && store.parent(id) == UNREACHED;
      if (unreached || (!greedy && moveCost < Math.max(known, ~known) - costSoFar)) {
        reach(id, batch.source(i), costSoFar, moveCost);
      }
    }
  }

  /** Compares by subtraction, so a sum that would overflow is just one more beyond the cap. */
  private void reach(int id, int parent, long costSoFar, long moveCost) {
    long estimate = goal.estimate(store, id);
    checkArgument(estimate >= 0, "negative estimate: %s", estimate);
    if (estimate == Goal.DEAD_END) {
      return;
    }
    // The estimates of a search for any route may be too high, so they prove nothing.
    long ahead = objective == Objective.NONE ? 0 : estimate;
    if (moveCost > maxCost - costSoFar || ahead > maxCost - costSoFar - moveCost) {
      capped = true;
      long total = LongMath.saturatedAdd(LongMath.saturatedAdd(costSoFar, moveCost), ahead);
      leastBeyondCap = Math.min(leastBeyondCap, total);
      return;
    }
    costs.set(id, costSoFar + moveCost);
    store.setParent(id, parent);
    open.add(greedy ? estimate : costSoFar + moveCost + ahead, id);
  }
}
