package dev.solvekit.backtracking.tree;

import java.util.Arrays;

/**
 * The least of many keys that change, for picking what to branch on without looking at everything.
 *
 * <p>It is a tournament tree (Knuth, <i>The Art of Computer Programming</i>, 5.2.3) whose leaves
 * are blocks of 64 keys. A change only marks its block as stale. {@link #least} scans the stale
 * blocks and replays their matches, in time logarithmic for each. Not thread-safe.
 */
public final class TournamentTree {
  /** The owner of the keys, which holds a key's index in its low bits. */
  @FunctionalInterface
  public interface Keys {
    /** Returns the least key from {@code from} and below {@code to}. */
    long leastIn(int from, int to);
  }

  /** The key of something that is out of the running. */
  public static final long NONE = Long.MAX_VALUE;

  private static final int BLOCK = 64;

  private final Keys keys;
  private final int size;
  private final int blocks;

  /** Node 1 is the root, the children of n are 2n and 2n + 1, and the blocks come last. */
  private final long[] winners;

  private final long[] isStale;
  private final int[] stale;
  private int staleCount;

  public TournamentTree(int size, Keys keys, WalkBudget budget) {
    this.keys = keys;
    this.size = size;
    this.blocks = Math.max(1, (size + BLOCK - 1) / BLOCK);
    this.winners = budget.longs(2L * blocks);
    this.isStale = budget.longs(blocks / Long.SIZE + 1);
    this.stale = budget.ints(blocks);
    Arrays.fill(winners, NONE);
    touchAll();
  }

  /** Returns the key that orders by {@code priority}, which is not negative, and then by index. */
  public static long key(int priority, int index) {
    return (long) priority << Integer.SIZE | index;
  }

  public static int indexOf(long key) {
    return (int) key;
  }

  public static int priorityOf(long key) {
    return (int) (key >>> Integer.SIZE);
  }

  /** Notes that the key at {@code index} may have changed. An index past the keys is ignored. */
  public void touch(int index) {
    int block = index / BLOCK;
    if (index < size && (isStale[block / Long.SIZE] & 1L << block) == 0) {
      isStale[block / Long.SIZE] |= 1L << block;
      stale[staleCount++] = block;
    }
  }

  /** Touches each of {@code indexes} from {@code from} and below {@code to}. */
  public void touch(int[] indexes, int from, int to) {
    for (int i = from; i < to; i++) {
      touch(indexes[i]);
    }
  }

  public void touchAll() {
    for (int index = 0; index < size; index += BLOCK) {
      touch(index);
    }
  }

  /** Returns the least key, or {@link #NONE}. */
  public long least() {
    while (staleCount > 0) {
      int block = stale[--staleCount];
      isStale[block / Long.SIZE] &= ~(1L << block);
      int node = blocks + block;
      winners[node] = keys.leastIn(block * BLOCK, Math.min(size, (block + 1) * BLOCK));
      for (node /= 2; node > 0; node /= 2) {
        winners[node] = Math.min(winners[2 * node], winners[2 * node + 1]);
      }
    }
    return winners[1];
  }
}
