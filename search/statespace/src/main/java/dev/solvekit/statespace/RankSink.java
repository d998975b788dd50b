package dev.solvekit.statespace;

import java.util.Arrays;

/** Takes the neighbours of a rank for a {@link DistanceTable}. Valid only during the call. */
public final class RankSink {
  /** No entry has this value, so nothing is sought and the ranks are collected. */
  private static final int COLLECTING = -1;

  private final PackedDistances entries;
  private long[] ranks = new long[16];
  private int count;
  private int sought = COLLECTING;

  RankSink(PackedDistances entries) {
    this.entries = entries;
  }

  /**
   * Takes one neighbour, and returns whether more are wanted. Returning early on {@code false}
   * saves time; going on is harmless.
   */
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

  /** Returns whether a neighbour of {@code rank} has {@code entry}; it is then {@link #found}. */
  boolean seek(DistanceTable.Neighbours neighbours, long rank, int entry) {
    sought = entry;
    count = 0;
    neighbours.of(rank, this);
    return count > 0;
  }

  long found() {
    return ranks[0];
  }

  int count() {
    return count;
  }

  long get(int index) {
    return ranks[index];
  }

  void clear() {
    count = 0;
  }
}
