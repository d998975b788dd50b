package dev.solvekit.backtracking.problems.sudoku;

/**
 * Sets of cells in one band of the classic grid, as 27 bits of an {@code int}:
 *
 * <pre>
 *    0  1  2 |  3  4  5 |  6  7  8
 *    9 10 11 | 12 13 14 | 15 16 17
 *   18 19 20 | 21 22 23 | 24 25 26
 * </pre>
 */
final class Bands {
  static final int CELLS = 27;
  static final int ALL = (1 << CELLS) - 1;
  static final int ROW = 0777;
  static final int COLUMN = 0001_001_001;
  static final int BOX = 0007_007_007;

  private static final int[] POSSIBLE = new int[512];
  private static final int[] FIXED = new int[512];
  private static final int[] LONE_COLUMNS = new int[512];
  static final int[] PEERS = new int[32];

  static {
    for (int key = 0; key < 512; key++) {
      int cells = 0;
      for (int triad = 0; triad < 9; triad++) {
        cells |= (key & triads(7 << (3 * triad))) != 0 ? 7 << (3 * triad) : 0;
      }
      int always = ALL;
      for (int first = 0; first < 3; first++) {
        for (int step = 1; step <= 2; step++) {
          int way = 0;
          for (int row = 0; row < 3; row++) {
            way |= 7 << (9 * row + 3 * ((first + row * step) % 3));
          }
          if ((way & ~cells) == 0) {
            POSSIBLE[key] |= way;
            always &= way;
          }
        }
      }
      FIXED[key] = always;
      for (int box = 0; box < 3; box++) {
        int columns = key & 7 << (3 * box);
        LONE_COLUMNS[key] |= Integer.bitCount(columns) == 1 ? columns * COLUMN : 0;
      }
    }
    for (int cell = 0; cell < CELLS; cell++) {
      PEERS[cell] = (ROW << (cell / 9 * 9) | BOX << (cell % 9 / 3 * 3)) & ~(1 << cell);
    }
  }

  private Bands() {}

  static int triads(int cells) {
    int occupied = ((cells & 0333_333_333) + 0333_333_333 | cells) & 0444_444_444;
    return (occupied * 0x10101) >>> 18 & ROW;
  }

  static int possible(int triads) {
    return POSSIBLE[triads];
  }

  static int fixed(int triads) {
    return FIXED[triads];
  }

  static int loneColumns(int cells) {
    return LONE_COLUMNS[(cells | cells >>> 9 | cells >>> 18) & ROW];
  }
}
