package dev.solvekit.statespace;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Batch;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.States;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link PackedSpace}. Never changed once the space has them. */
final class PackedRules implements Rules, Vocabulary<Long, Integer> {
  final PackedSpace.Moves moves;
  PackedSpace.@Nullable Moves predecessors;
  long[] starts = {};

  @Nullable
  LongUnaryOperator canonical;

  long rankCount;
  LongUnaryOperator rank = LongUnaryOperator.identity();

  PackedRules(PackedSpace.Moves moves) {
    this.moves = moves;
  }

  PackedRules copy(PackedSpace.Moves newMoves) {
    PackedRules copy = new PackedRules(newMoves);
    copy.predecessors = predecessors;
    copy.starts = starts;
    copy.canonical = canonical;
    copy.rankCount = rankCount;
    copy.rank = rank;
    return copy;
  }

  @Nullable
  Rules backwardFrom(long target) {
    if (predecessors == null) {
      return null;
    }
    PackedRules backward = copy(predecessors);
    backward.starts = new long[] {target};
    return backward;
  }

  long keyOf(long state) {
    return canonical == null ? state : canonical.applyAsLong(state);
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public void addStarts(Batch out) {
    for (long start : starts) {
      out.add(start, 0, 0);
    }
  }

  @Override
  public Expander open(Batch out, Memory memory) {
    PackedSpace.Successors next = new PackedSpace.Successors(out);
    return (states, index) -> moves.from(states.word(index, 0), next.restart());
  }

  @Override
  public boolean hasKeys() {
    return canonical != null;
  }

  @Override
  public void toKeys(Batch batch) {
    for (int i = 0; hasKeys() && i < batch.size(); i++) {
      batch.setWord(i, 0, keyOf(batch.word(i, 0)));
    }
  }

  @Override
  public long rankCount() {
    return rankCount;
  }

  @Override
  public long rank(States keys, int index) {
    return rank.applyAsLong(keys.word(index, 0));
  }

  @Override
  public Long state(States states, int index) {
    return states.word(index, 0);
  }

  @Override
  public Integer move(Long from, int label) {
    return label;
  }
}
