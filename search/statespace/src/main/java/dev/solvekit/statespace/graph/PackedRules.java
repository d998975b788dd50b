package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rules of a space whose states are {@code long}s. Immutable. */
public final class PackedRules implements Rules, Decoder<Long, Integer> {
  private final Function<StateBatch, Expander> moves;
  private long[] starts = {};
  private @Nullable LongUnaryOperator canonical;
  private long rankCount;
  private LongUnaryOperator rank = LongUnaryOperator.identity();

  /** {@code moves} makes the expander that fills a batch. */
  public PackedRules(Function<StateBatch, Expander> moves) {
    this.moves = moves;
  }

  public PackedRules withMoves(Function<StateBatch, Expander> newMoves) {
    PackedRules copy = new PackedRules(newMoves);
    copy.starts = starts;
    copy.canonical = canonical;
    copy.rankCount = rankCount;
    copy.rank = rank;
    return copy;
  }

  public PackedRules withStarts(long... distinct) {
    PackedRules copy = withMoves(moves);
    copy.starts = distinct;
    return copy;
  }

  public PackedRules withCanonical(LongUnaryOperator form) {
    PackedRules copy = withMoves(moves);
    copy.canonical = form;
    return copy;
  }

  public PackedRules withRanks(long count, LongUnaryOperator rankOfKey) {
    PackedRules copy = withMoves(moves);
    copy.rankCount = count;
    copy.rank = rankOfKey;
    return copy;
  }

  public long keyOf(long state) {
    return canonical == null ? state : canonical.applyAsLong(state);
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public void addStarts(StateBatch out) {
    for (long start : starts) {
      out.add(start, 0, 0);
    }
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    return moves.apply(out);
  }

  @Override
  public boolean hasKeys() {
    return canonical != null;
  }

  @Override
  public void toKeys(StateBatch batch) {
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
  public void add(Long state, StateBatch out) {
    out.add(state, 0, 0);
  }

  @Override
  public Integer move(Long from, int label) {
    return label;
  }
}
