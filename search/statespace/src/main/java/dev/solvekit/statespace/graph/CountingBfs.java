package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Breadth-first search that counts shortest routes, as the first phase of Brandes's "A faster
 * algorithm for betweenness centrality" (2001) does. A state's count is the sum of the counts of
 * the states that lead to it from the layer before, so only two layers of counts are kept. The
 * layer of the first goal is finished. It costs one addition a move.
 */
final class CountingBfs extends SerialBfs {
  private final Goal goal;
  private final Memory memory;
  private Counts last;
  private Counts fresh;
  private BigInteger total = BigInteger.ZERO;

  CountingBfs(Expansion expansion, Goal goal, Meter meter) {
    super(expansion, Goal.NONE, meter, /* needsIds= */ true);
    this.goal = goal;
    memory = meter.memory();
    last = new Counts(0);
    fresh = new Counts(0);
  }

  BigInteger total() {
    return total;
  }

  @Override
  public boolean start() {
    super.start();
    return sumGoals();
  }

  @Override
  public boolean advance() {
    super.advance();
    return sumGoals();
  }

  @Override
  void stored(StateBatch keys) {
    fresh.small = memory.ensure(fresh.small, store.size() - fresh.firstId);
    for (int i = 0; i < keys.size(); i++) {
      if (keys.ids[i] < fresh.firstId) {
        continue;
      }
      if (keys.source(i) == StateStore.NONE) {
        fresh.small[keys.ids[i]]++;
      } else {
        fresh.add(keys.ids[i], last, keys.source(i));
      }
    }
  }

  private boolean sumGoals() {
    for (int id = fresh.firstId; id < store.size(); id++) {
      if (goal.isMetBy(store, id)) {
        total = total.add(fresh.get(id));
      }
    }
    last.release();
    last = fresh;
    fresh = new Counts(store.size());
    return total.signum() > 0;
  }

  /** The counts of one layer. They are {@code long}s until they overflow. */
  private final class Counts {
    private static final long LARGE = -1;
    private static final int ENTRY_BYTES = 112;

    final int firstId;
    long[] small = {};
    private final Map<Integer, BigInteger> large = new HashMap<>();
    private long largeBytes;

    Counts(int firstId) {
      this.firstId = firstId;
    }

    BigInteger get(int id) {
      return large.getOrDefault(id, BigInteger.valueOf(small[id - firstId]));
    }

    void add(int id, Counts other, int otherId) {
      long mine = small[id - firstId];
      long theirs = other.small[otherId - other.firstId];
      if ((mine | theirs | (mine + theirs)) >= 0) {
        small[id - firstId] = mine + theirs;
        return;
      }
      BigInteger sum = get(id).add(other.get(otherId));
      if (large.put(id, sum) == null) {
        long bytes = (long) ENTRY_BYTES + sum.bitLength() / Byte.SIZE;
        memory.reserve(bytes);
        largeBytes += bytes;
      }
      small[id - firstId] = LARGE;
    }

    void release() {
      memory.release(small);
      memory.release(largeBytes);
    }
  }
}
