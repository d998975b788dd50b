package dev.solvekit.backtracking.sudoku.bitboard;

/**
 * Many classic grids side by side, each in a <i>lane</i>. A word holds the candidates of three
 * cells that lie in the same place of the three bands, each in a field of nine bits below a guard
 * bit:
 *
 * <pre>
 *   bit   29  28 .. 20    19  18 .. 10    9  8 .. 0
 *          0  bottom band  0  middle band 0  top band
 * </pre>
 *
 * <p>The guard bits are clear, and catch the carries of arithmetic on all three fields at once.
 * There is a <i>plane</i> for each of a box's nine cells. It has that cell's word for each lane of
 * the left stack, then of the middle one, then of the right one. A filled cell has one candidate.
 */
final class LaneGrids {
  /** Fewer lanes make the loops too short, and more leave too many idle at the end of a batch. */
  static final int LANES = 128;

  static final int WIDTH = 3 * LANES;

  /** The words of one grid. */
  static final int WORDS = 27;

  static final int FIELD_BITS = 10;
  static final int FIELD = 0x1FF;
  static final int ONES = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
  static final int ALL = FIELD * ONES;
  static final int GUARDS = ALL + ONES;

  private final int[][] planes;

  LaneGrids(int[][] planes) {
    this.planes = planes;
  }

  /** Puts 81 digits in a lane, with 0 for a blank. */
  void load(int lane, byte[] clues) {
    for (int plane = 0; plane < 9; plane++) {
      int[] words = planes[plane];
      for (int stack = 0; stack < 3; stack++) {
        int cell = topCell(plane, stack);
        words[stack * LANES + lane] = candidates(clues[cell])
            | candidates(clues[cell + Bands.CELLS]) << FIELD_BITS
            | candidates(clues[cell + 2 * Bands.CELLS]) << (2 * FIELD_BITS);
      }
    }
  }

  private static int topCell(int plane, int stack) {
    return plane / 3 * 9 + stack * 3 + plane % 3;
  }

  private static int candidates(int clue) {
    return (1 << clue >>> 1) | ((clue - 1) >> 31 & FIELD);
  }

  /** Returns the digits of a lane whose every cell is filled. */
  byte[] digits(int lane) {
    byte[] digits = new byte[CellBits.CELLS];
    for (int plane = 0; plane < 9; plane++) {
      int[] words = planes[plane];
      for (int stack = 0; stack < 3; stack++) {
        int cell = topCell(plane, stack);
        int word = words[stack * LANES + lane];
        digits[cell] = digit(word);
        digits[cell + Bands.CELLS] = digit(word >>> FIELD_BITS);
        digits[cell + 2 * Bands.CELLS] = digit(word >>> (2 * FIELD_BITS));
      }
    }
    return digits;
  }

  private static byte digit(int field) {
    return (byte) (Integer.numberOfTrailingZeros(field) + 1);
  }

  /** Returns the candidates of the cell at a {@linkplain CellBits position}. */
  int digitsAt(int lane, int position) {
    int cell = position % Integer.SIZE;
    return planes[planeOf(cell)][slotOf(cell, lane)] >>> shiftOf(position) & FIELD;
  }

  /** Leaves the cell at a position only the candidate whose bit is {@code digit}. */
  void place(int lane, int position, int digit) {
    int cell = position % Integer.SIZE;
    planes[planeOf(cell)][slotOf(cell, lane)] &= ~((FIELD ^ digit) << shiftOf(position));
  }

  private static int planeOf(int cellOfBand) {
    return cellOfBand / 9 * 3 + cellOfBand % 3;
  }

  private static int slotOf(int cellOfBand, int lane) {
    return cellOfBand / 3 % 3 * LANES + lane;
  }

  private static int shiftOf(int position) {
    return position / Integer.SIZE * FIELD_BITS;
  }

  /**
   * Copies a lane that propagation has finished with to {@code saved}, and returns the guess that
   * {@link GuessPicker} makes there, or {@link GuessPicker#NONE} if it is full.
   */
  int saveAndPick(int lane, int[] saved, int start) {
    long blankUpper = 0;
    long blankLower = 0;
    long wideUpper = 0;
    long wideLower = 0;
    for (int row = 0; row < 3; row++) {
      // A bit for each column, in the field of each band: two candidates or more; three or more.
      int blank = 0;
      int wide = 0;
      for (int column = 0; column < 3; column++) {
        int[] words = planes[3 * row + column];
        int left = words[lane];
        int middle = words[lane + LANES];
        int right = words[lane + 2 * LANES];
        int slot = start + 9 * row + 3 * column;
        saved[slot] = left;
        saved[slot + 1] = middle;
        saved[slot + 2] = right;
        left &= left - ONES;
        middle &= middle - ONES;
        right &= right - ONES;
        blank |= anyByStack(left, middle, right) << column;
        wide |= anyByStack(lessLowest(left), lessLowest(middle), lessLowest(right)) << column;
      }
      blankUpper |= upperBands(blank) << (9 * row);
      blankLower |= (long) bottomBand(blank) << (9 * row);
      wideUpper |= upperBands(wide) << (9 * row);
      wideLower |= (long) bottomBand(wide) << (9 * row);
    }
    if (blankUpper == wideUpper && blankLower == wideLower) {
      return (blankUpper | blankLower) == 0 ? GuessPicker.NONE : pickWithoutPairs(lane);
    }
    int position = GuessPicker.mostBlankPeers(
        blankUpper ^ wideUpper, blankLower ^ wideLower, blankUpper, blankLower);
    return GuessPicker.of(position, digitsAt(lane, position));
  }

  private static int lessLowest(int word) {
    return word & (word + ALL);
  }

  /** Returns bits 0, 3 and 6 of each field, for the words in which that field is not empty. */
  private static int anyByStack(int left, int middle, int right) {
    return ((left + ALL) & GUARDS) >>> 9
        | ((middle + ALL) & GUARDS) >>> 6
        | ((right + ALL) & GUARDS) >>> 3;
  }

  private static long upperBands(int word) {
    return CellBits.upper(word & FIELD, word >>> FIELD_BITS & FIELD);
  }

  private static int bottomBand(int word) {
    return word >>> (2 * FIELD_BITS);
  }

  private int pickWithoutPairs(int lane) {
    Bitboard board = new Bitboard();
    copyTo(board, lane);
    return GuessPicker.pick(board);
  }

  /** Starts {@code board} from a lane, and returns false if that shows it to have no solution. */
  boolean copyTo(Bitboard board, int lane) {
    return board.start(position -> digitsAt(lane, position));
  }

  void restore(int lane, int[] saved, int start) {
    for (int plane = 0; plane < 9; plane++) {
      int[] words = planes[plane];
      words[lane] = saved[start + 3 * plane];
      words[lane + LANES] = saved[start + 3 * plane + 1];
      words[lane + 2 * LANES] = saved[start + 3 * plane + 2];
    }
  }
}
