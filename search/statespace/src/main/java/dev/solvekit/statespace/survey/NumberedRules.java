package dev.solvekit.statespace.survey;

import dev.solvekit.core.Budget;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.Space;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/**
 * A space whose states have fixed ids, as rules for a survey: a state's one word is its id.
 * Thread-safe, as each expander opens a graph of its own.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
final class NumberedRules<S, M> implements Rules, Positions<S, M> {
  private final Space<S, M> space;
  private final StateGraph<S, M> graph;

  NumberedRules(Space<S, M> space, Meter meter) {
    this.space = space;
    graph = space.open(meter);
  }

  /** Returns the goal, for one thread. */
  Goal goal() {
    int[] id = new int[1];
    return (states, index) -> {
      id[0] = (int) states.word(index, 0);
      return graph.firstGoal(id, 0, 1) == 0;
    };
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public void addStarts(StateBatch out) {
    for (int start : graph.starts()) {
      out.add(start, 0, 0);
    }
  }

  /** The caller pays for the nodes, so the graph gets a meter that counts against nothing. */
  @Override
  public Expander open(StateBatch out, Memory memory) {
    Meter unpaid = Meter.start(Budget.unlimited());
    Graph own = space.open(unpaid);
    MoveBatch moves = new MoveBatch(unpaid, /* needsCosts= */ true);
    return (states, index) -> {
      moves.reset(1);
      moves.states[0] = (int) states.word(index, 0);
      own.expand(moves);
      for (int move = 0; move < moves.size; move++) {
        out.add(moves.target(move), 0, moves.costs[move]);
      }
    };
  }

  @Override
  public boolean hasKeys() {
    return false;
  }

  @Override
  public void toKeys(StateBatch batch) {}

  @Override
  public void add(S position, StateBatch out) {
    out.add(graph.idOf(position), 0, 0);
  }

  @Override
  public S position(States states, int index) {
    return graph.state((int) states.word(index, 0));
  }

  /** Returns the cheapest move between the two. */
  @Override
  public M move(S from, int label, S to) {
    Trail trail = Trail.along(graph, new int[] {graph.idOf(from), graph.idOf(to)});
    return graph.replay(trail, Meter.start(Budget.unlimited())).moves.get(0);
  }
}
