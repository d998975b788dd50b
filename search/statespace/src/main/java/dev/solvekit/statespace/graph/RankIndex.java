package dev.solvekit.statespace.graph;

import com.google.common.math.LongMath;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.RoundingMode;

/** One bit for each rank. It knows whether a key is stored, but not under which id. */
final class RankIndex implements StateStore.Index {
  private final StateStore store;
  private final Rules rules;
  private final long rankCount;
  private final long[] seen;
  private final long[] ranks = new long[2 * StateBatch.FULL];

  RankIndex(StateStore store, Rules rules, Memory memory) {
    this.store = store;
    this.rules = rules;
    this.rankCount = rules.rankCount();
    this.seen = memory.longs(LongMath.divide(rankCount, Long.SIZE, RoundingMode.UP));
  }

  @Override
  public int intern(StateBatch keys, int from, int to, Meter meter) {
    for (int i = from; i < to; i++) {
      long rank = rules.rank(keys, i);
      if (rank < 0 || rank >= rankCount) {
        throw new IllegalArgumentException("rank " + rank + " is not from 0 to " + (rankCount - 1));
      }
      ranks[i - from] = rank;
    }
    // The new keys are listed with no branch, so that the reads of the bitmap overlap.
    int[] fresh = keys.ids;
    int end = from;
    for (int i = from; i < to; i++) {
      long rank = ranks[i - from];
      long word = seen[(int) (rank >>> 6)];
      seen[(int) (rank >>> 6)] = word | (1L << rank);
      fresh[end] = i;
      end += (int) (~word >>> rank) & 1;
    }
    for (int i = from; i < end; i++) {
      store.write(store.size() + i - from, keys, fresh[i]);
    }
    return store.size() + end - from;
  }
}
