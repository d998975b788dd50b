package dev.solvekit.statespace;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Batch;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.States;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link StateSpace}. Never changed once the space has them. The search labels a
 * move with its place among the successors; the real label is fetched for the moves of a route.
 */
final class ObjectRules<S, M> implements Rules, Vocabulary<S, M> {
  interface Receiver<S, M> {
    void take(S state, M label, long cost);
  }

  final StateSpace.Moves<S, M> moves;
  StateSpace.@Nullable Moves<S, ?> predecessors;
  List<S> starts = List.of();
  UnaryOperator<S> canonical = UnaryOperator.identity();
  long rankCount;
  ToLongFunction<? super S> rank = state -> 0;
  int objectBytes = 64;

  ObjectRules(StateSpace.Moves<S, M> moves) {
    this.moves = moves;
  }

  <N> ObjectRules<S, N> copy(StateSpace.Moves<S, N> newMoves) {
    ObjectRules<S, N> copy = new ObjectRules<>(newMoves);
    copy.predecessors = predecessors;
    copy.starts = starts;
    copy.canonical = canonical;
    copy.rankCount = rankCount;
    copy.rank = rank;
    copy.objectBytes = objectBytes;
    return copy;
  }

  @Nullable
  Rules backwardFrom(S target) {
    if (predecessors == null) {
      return null;
    }
    ObjectRules<S, ?> backward = copy(predecessors);
    backward.starts = List.of(target);
    return backward;
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public int objectBytes() {
    return objectBytes;
  }

  @Override
  public void addStarts(Batch out) {
    starts.forEach(start -> out.setObject(out.add(0, 0, 0), start));
  }

  @Override
  public Expander open(Batch out, Memory memory) {
    int[] first = {0};
    StateSpace.Successors<S, M> next = new StateSpace.Successors<>(
        (state, label, cost) -> out.setObject(out.add(0, out.size() - first[0], cost), state));
    return (states, index) -> {
      first[0] = out.size();
      moves.from(state(states, index), next);
    };
  }

  /** Even a state that is its own canonical form still needs its hash code. */
  @Override
  public boolean hasKeys() {
    return true;
  }

  @Override
  public void toKeys(Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      S key = canonical.apply(state(batch, i));
      batch.setObject(i, key);
      batch.setWord(i, 0, key.hashCode());
    }
  }

  @Override
  public long rankCount() {
    return rankCount;
  }

  @Override
  public long rank(States keys, int index) {
    return rank.applyAsLong(state(keys, index));
  }

  @Override
  @SuppressWarnings("unchecked") // Only these rules put objects into their search.
  public S state(States states, int index) {
    return (S) states.object(index);
  }

  @Override
  public M move(S from, int place) {
    List<M> labels = new ArrayList<>();
    moves.from(from, new StateSpace.Successors<>((state, label, cost) -> labels.add(label)));
    return labels.get(place);
  }
}
