package dev.solvekit.backtracking.sudoku.bitboard;

import java.util.stream.IntStream;

/**
 * Sets of the classic grid's cells, as two {@code long}s that hold its three {@link Bands}. A
 * cell's <i>position</i> is the number of its bit:
 *
 * <pre>
 *   upper   bits  0 to 26   the top band
 *           bits 32 to 58   the middle band
 *   lower   bits 64 to 90   the bottom band
 * </pre>
 *
 * <p>Java takes a shift modulo 64, so {@code 1L << position} is the bit in either half.
 */
final class CellBits {
  static final int CELLS = 81;
  static final int DIGITS = 9;
  static final int UNITS = 27;
  static final long ALL_UPPER = upper(Bands.ALL, Bands.ALL);
  static final long ALL_LOWER = Bands.ALL;

  private static final int POSITIONS = 2 * Long.SIZE;

  // Each set is two slots: upper, lower.
  private static final long[] UNIT_CELLS = new long[2 * UNITS];
  private static final long[] PEERS = new long[2 * POSITIONS];

  static {
    for (int unit = 0; unit < UNITS; unit++) {
      int[] positions = cellsOf(unit).map(CellBits::of).toArray();
      for (int position : positions) {
        UNIT_CELLS[2 * unit + half(position)] |= 1L << position;
        for (int peer : positions) {
          PEERS[2 * position + half(peer)] |= peer == position ? 0 : 1L << peer;
        }
      }
    }
  }

  private CellBits() {}

  /** Returns the indices of a unit's cells. The rows come first, then columns, then boxes. */
  private static IntStream cellsOf(int unit) {
    int number = unit % 9;
    return IntStream.range(0, 9).map(i -> switch (unit / 9) {
      case 0 -> 9 * number + i;
      case 1 -> 9 * i + number;
      default -> 9 * (number / 3 * 3 + i / 3) + number % 3 * 3 + i % 3;
    });
  }

  /** Returns the position of the cell that has {@code index}. */
  static int of(int index) {
    return index + index / Bands.CELLS * (Integer.SIZE - Bands.CELLS);
  }

  static int indexOf(int position) {
    return position - (position >>> 5) * (Integer.SIZE - Bands.CELLS);
  }

  /** Returns 0 for a position in the upper half, and 1 for one in the lower. */
  static int half(int position) {
    return position >>> 6;
  }

  /** Returns the lowest position among {@code cells}, which are of one half. */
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

  static long peers(int position, int half) {
    return PEERS[2 * position + half];
  }

  static long unit(int unit, int half) {
    return UNIT_CELLS[2 * unit + half];
  }
}
