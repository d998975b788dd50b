package dev.solvekit.backtracking.problems.sudoku;

import java.util.Arrays;

/**
 * Sets of the classic grid's cells, as two {@code long}s that hold its three {@link Bands}. A
 * cell's <i>spot</i> is the number of its bit:
 *
 * <pre>
 *   upper   spots  0 to 26   the top band
 *           spots 32 to 58   the middle band
 *   lower   spots 64 to 90   the bottom band
 * </pre>
 *
 * <p>Java takes a shift modulo 64, so {@code 1L << spot} is the bit in either half.
 */
final class Spots {
  static final int CELLS = 81;
  static final int DIGITS = 9;
  static final int UNITS = 27;
  static final long ALL_UPPER = upper(Bands.ALL, Bands.ALL);
  static final long ALL_LOWER = Bands.ALL;

  private static final int SPOTS = 2 * Long.SIZE;

  // Each set is two slots: upper, lower.
  private static final long[] UNIT_CELLS = new long[2 * UNITS];
  private static final long[] PEERS = new long[2 * SPOTS];

  static {
    for (int unit = 0; unit < UNITS; unit++) {
      int[] spots = Arrays.stream(SudokuLayout.classic().index().cellsOf(unit))
          .map(Spots::of)
          .toArray();
      for (int spot : spots) {
        UNIT_CELLS[2 * unit + half(spot)] |= 1L << spot;
        for (int peer : spots) {
          PEERS[2 * spot + half(peer)] |= peer == spot ? 0 : 1L << peer;
        }
      }
    }
  }

  private Spots() {}

  /** Returns the spot of the cell that has {@code index}. */
  static int of(int index) {
    return index + index / Bands.CELLS * (Integer.SIZE - Bands.CELLS);
  }

  static int indexOf(int spot) {
    return spot - (spot >>> 5) * (Integer.SIZE - Bands.CELLS);
  }

  /** Returns 0 for a spot in the upper half, and 1 for one in the lower. */
  static int half(int spot) {
    return spot >>> 6;
  }

  /** Returns the lowest spot among {@code cells}, which are of one half. */
  static int first(long cells, int half) {
    return half * Long.SIZE + Long.numberOfTrailingZeros(cells);
  }

  static long upper(int topBand, int middleBand) {
    return topBand | ((long) middleBand << Integer.SIZE);
  }

  static int topBand(long upper) {
    return (int) upper;
  }

  static int middleBand(long upper) {
    return (int) (upper >>> Integer.SIZE);
  }

  static long peers(int spot, int half) {
    return PEERS[2 * spot + half];
  }

  static long unit(int unit, int half) {
    return UNIT_CELLS[2 * unit + half];
  }
}
