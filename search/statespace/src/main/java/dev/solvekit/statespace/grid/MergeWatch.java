package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.grid.bodies.Occupancy;

/**
 * Notes whether a function of the user's asked about one of some merged bodies. If it did not, it
 * gives the same answer for every swap of them, and merging is safe. If it did, the search must
 * begin again with those bodies kept apart. Not thread-safe.
 */
final class MergeWatch {
  /** Unwinds a search whose merging may be wrong. {@link PuzzleSearch} catches it. */
  static final class ToldApart extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The first slot of the set. */
    final int leader;

    ToldApart(int leader) {
      super(
          "a function tells interchangeable bodies apart",
          null,
          /* enableSuppression= */ false,
          /* writableStackTrace= */ false);
      this.leader = leader;
    }
  }

  private final PuzzleDecoder decoder;
  private int named = Occupancy.NOBODY;

  MergeWatch(PuzzleDecoder decoder) {
    this.decoder = decoder;
  }

  void note(int slot) {
    if (decoder.merged[slot] && named == Occupancy.NOBODY) {
      named = slot;
    }
  }

  /**
   * Notes the sets of which {@code slots} has only a part, or some bodies more often than others.
   */
  void noteUnlessWholeSets(int[] slots) {
    int[] times = new int[decoder.bodies.length];
    for (int slot : slots) {
      times[slot]++;
    }
    for (int slot = 0; slot < times.length; slot++) {
      if (times[slot] != times[decoder.source.leaderOf(slot)]) {
        note(slot);
      }
    }
  }

  void stopIfToldApart() {
    if (named != Occupancy.NOBODY) {
      throw new ToldApart(decoder.source.leaderOf(named));
    }
  }
}
