package dev.solvekit.statespace.table;

import java.util.Arrays;
import java.util.function.LongConsumer;

/** Collects the relatives of ranks, or looks among them for one entry. Not thread-safe. */
public final class RankBuffer {
  /** No entry has this value, so nothing is sought and the ranks are collected. */
  private static final int COLLECTING = -1;

  private final PackedDistances entries;
  private final LongConsumer relation;
  private long[] ranks = new long[16];
  private int count;
  private int sought = COLLECTING;

  public RankBuffer(PackedDistances entries, TablePlan.Relation relation) {
    this.entries = entries;
    this.relation = relation.into(this);
  }

  /** Takes one relative, and returns whether more are wanted. */
  public boolean add(long rank) {
    if (sought == COLLECTING) {
      if (count == ranks.length) {
        ranks = Arrays.copyOf(ranks, 2 * count);
      }
      ranks[count++] = rank;
      return true;
    }
    if (entries.get(rank) != sought) {
      return true;
    }
    ranks[0] = rank;
    count = 1;
    return false;
  }

  /** Adds the relatives of {@code rank} to those that are held. */
  void collect(long rank) {
    relation.accept(rank);
  }

  /** Returns whether a relative of {@code rank} has {@code entry}; it is then the first held. */
  public boolean seek(long rank, int entry) {
    sought = entry;
    count = 0;
    relation.accept(rank);
    return count > 0;
  }

  int count() {
    return count;
  }

  public long get(int index) {
    return ranks[index];
  }

  void clear() {
    count = 0;
  }
}
