package dev.solvekit.backtracking.sudoku.bitboard;

/**
 * Where one digit can go in a band of the classic grid. A set of the band's cells is 27 bits, so an
 * octal digit is a triad of a row:
 *
 * <pre>
 *    0  1  2 |  3  4  5 |  6  7  8
 *    9 10 11 | 12 13 14 | 15 16 17
 *   18 19 20 | 21 22 23 | 24 25 26
 * </pre>
 *
 * <p>The digit takes one triad from each row and each box, which can be done in six ways. A triad
 * that lies on no way still open is ruled out. That one rule finds every locked candidate and
 * hidden single of the band; and likewise in a stack, with columns for rows.
 */
final class Bands {
  static final int CELLS = 27;
  static final int ALL = (1 << CELLS) - 1;

  private static final int ROW = 0777;
  private static final int COLUMN = 0001_001_001;
  private static final long ROW_STARTS = COLUMN | ((long) COLUMN << Integer.SIZE);

  /** By {@link #triads}: the cells that lie on some way through them. */
  private static final int[] ON_SOME_WAY = new int[ROW + 1];

  /**
   * By {@link #columns}: the cells whose next column in the box, going round, is among them; and in
   * the high half those whose next but one is.
   */
  private static final long[] NEIGHBOURS = new long[ROW + 1];

  static {
    for (int key = 0; key <= ROW; key++) {
      for (int way = 0; way < 6; way++) {
        int cells = way(way % 3, 1 + way / 3);
        ON_SOME_WAY[key] |= (triads(cells) & ~key) == 0 ? cells : 0;
      }
      long next = ((key >> 1) & 0333) | ((key << 2) & 0444);
      long nextButOne = ((key >> 2) & 0111) | ((key << 1) & 0666);
      NEIGHBOURS[key] = (next | (nextButOne << Integer.SIZE)) * COLUMN;
    }
  }

  private Bands() {}

  /** Returns the triads that start in {@code firstBox} and go {@code step} boxes on in each row. */
  private static int way(int firstBox, int step) {
    int cells = 0;
    for (int row = 0; row < 3; row++) {
      cells |= 7 << (9 * row + 3 * ((firstBox + row * step) % 3));
    }
    return cells;
  }

  /** Returns the {@code cells} that the band's rows and boxes allow; none if they allow no way. */
  static int lockRows(int cells) {
    return cells & ON_SOME_WAY[triads(cells)];
  }

  /** Returns what {@link #lockColumns} needs to know of the digit's {@code cells} in a band. */
  static long profile(int cells) {
    return NEIGHBOURS[columns(cells)];
  }

  /**
   * Returns the {@code cells} that leave the other two bands, given by their profiles, a column
   * each of the same stack.
   */
  static int lockColumns(int cells, long oneBand, long otherBand) {
    long eitherWayRound = oneBand & Long.rotateLeft(otherBand, Integer.SIZE);
    return cells & (int) (eitherWayRound | (eitherWayRound >>> Integer.SIZE));
  }

  /** Returns a bit for each triad that has any of {@code cells}, in no useful order. */
  private static int triads(int cells) {
    // Adding 3 carries a triad's low bits into its top one. The product gathers the nine top bits.
    int tops = (((cells & 0333_333_333) + 0333_333_333) | cells) & 0444_444_444;
    return ((tops * 0x01_01_01) >>> 18) & ROW;
  }

  private static int columns(int cells) {
    return (cells | (cells >>> 9) | (cells >>> 18)) & ROW;
  }

  /**
   * Returns the cells that are alone in their row, if every row has some. This takes two bands at
   * once, one in each half of {@code cells}; the high one may be empty.
   */
  static long aloneInRow(long cells) {
    // Each row loses its lowest cell. Adding 255 to half of what is left carries into the top bit.
    long others = cells & (cells - ROW_STARTS);
    long tops = ((others >>> 1) + 255 * ROW_STARTS) & (256 * ROW_STARTS);
    long crowdedRows = (tops << 1) - (tops >>> 8);
    return cells & ~crowdedRows;
  }
}
