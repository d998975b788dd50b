package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;

/**
 * A*, which is Dijkstra's search when every estimate is 0, and greedy search, which follows the
 * estimates alone. A* expands a state again if it finds a cheaper way there, so estimates need not
 * be consistent.
 */
final class AStar {
  /** The parent of a state that is stored but has been reached only beyond the cap. */
  private static final int UNREACHED = -2;

  private final Rules rules;
  private final Goal goal;
  private final long maxCost;
  private final boolean greedy;
  private final Attempt attempt;
  private final StateStore store;
  private final StateBatch batch;
  private final Rules.Expander expander;
  private final OpenList open;

  /** The cheapest known way to each id, as {@code ~cost} while the id is expanded at that cost. */
  private final CostArray costs;

  private boolean capped;
  private long leastBeyondCap = Long.MAX_VALUE;
  private int found = StateStore.NONE;

  AStar(Expansion expansion, Goal goal, long maxCost, boolean greedy, Attempt attempt) {
    this.rules = expansion.rules();
    this.goal = goal;
    this.maxCost = maxCost;
    this.greedy = greedy;
    this.attempt = attempt;
    store = new StateStore(rules, attempt.memory(), /* needsIds= */ true);
    batch = expansion.batch();
    expander = expansion.expander();
    // Among equals the newest is nearer a goal, but greedy search would follow it without end.
    open = new OpenList(attempt.memory(), /* newestFirst= */ !greedy);
    costs = new CostArray(attempt.memory());
  }

  Bfs.Ending run() {
    rules.addStarts(batch);
    relaxBatch(0);
    while (!open.isEmpty()) {
      if (!greedy) {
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
    if (capped && !greedy) {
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
      boolean unreached = known == 0 && store.parent(id) == UNREACHED;
      if (unreached || (!greedy && batch.cost(i) < Math.max(known, ~known) - costSoFar)) {
        reach(id, batch.source(i), costSoFar, batch.cost(i));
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
    long ahead = greedy ? 0 : estimate;
    if (moveCost > maxCost - costSoFar || ahead > maxCost - costSoFar - moveCost) {
      capped = true;
      long total = LongMath.saturatedAdd(LongMath.saturatedAdd(costSoFar, moveCost), ahead);
      leastBeyondCap = Math.min(leastBeyondCap, total);
      return;
    }
    costs.set(id, costSoFar + moveCost);
    store.setParent(id, parent);
    open.add(greedy ? estimate : costSoFar + moveCost + estimate, id);
  }
}
