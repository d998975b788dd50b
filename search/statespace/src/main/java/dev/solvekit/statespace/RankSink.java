package dev.solvekit.statespace;

import dev.solvekit.statespace.table.RankBuffer;

/** Takes the neighbours of a rank for a {@link DistanceTable}. Valid only during the call. */
public final class RankSink {
  private final RankBuffer buffer;

  RankSink(RankBuffer buffer) {
    this.buffer = buffer;
  }

  /**
   * Takes one neighbour, and returns whether more are wanted. Returning early on {@code false}
   * saves time; going on is harmless.
   */
  public boolean add(long rank) {
    return buffer.add(rank);
  }
}
