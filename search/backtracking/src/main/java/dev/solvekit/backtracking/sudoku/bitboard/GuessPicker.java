package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.CellBits.DIGITS;

/**
 * Picks the cell to guess in, when propagation leaves a {@link Bitboard} unsolved. It takes the
 * first of these that there is:
 *
 * <ol>
 *   <li>a cell with two candidates;
 *   <li>a cell of a hidden pair, with the pair's two digits;
 *   <li>a cell with three candidates;
 *   <li>any blank cell.
 * </ol>
 *
 * <p>Of hidden pairs it takes the first. Among other equals it takes the cell with the most blank
 * peers, and of those the last. That is the rule of the fewest remaining values with ties broken by
 * degree (Brélaz, "New methods to color the vertices of a graph", 1979). The digits are tried in
 * rising order.
 *
 * <p>A guess is an {@code int}: the cell's {@linkplain CellBits position} in the low byte, and
 * above it the mask of the digits to try there.
 */
final class GuessPicker {
  private static final int POSITION_BITS = 8;
  private static final int POSITION_MASK = (1 << POSITION_BITS) - 1;

  /** No guess. */
  static final int NONE = 0;

  private GuessPicker() {}

  static int of(int position, int digits) {
    return (digits << POSITION_BITS) | position;
  }

  static int position(int guess) {
    return guess & POSITION_MASK;
  }

  static int digits(int guess) {
    return guess >>> POSITION_BITS;
  }

  static int size(int guess) {
    return Integer.bitCount(digits(guess));
  }

  static int digit(int guess, int choice) {
    int digits = digits(guess);
    for (int skipped = 0; skipped < choice; skipped++) {
      digits &= digits - 1;
    }
    return Integer.numberOfTrailingZeros(digits);
  }

  /** Returns the guess for a board that is neither full nor contradictory. */
  static int pick(Bitboard board) {
    long upper = withAtMost(2, board, 0);
    long lower = withAtMost(2, board, 1);
    if ((upper | lower) == 0) {
      int pair = hiddenPair(board);
      return pair == NONE ? widerGuess(board) : pair;
    }
    return busiest(board, upper, lower);
  }

  private static int widerGuess(Bitboard board) {
    long upper = withAtMost(3, board, 0);
    long lower = withAtMost(3, board, 1);
    return (upper | lower) == 0
        ? busiest(board, board.blanks(0), board.blanks(1))
        : busiest(board, upper, lower);
  }

  /** Returns the blanks with at most two, or at most three, candidates. */
  private static long withAtMost(int count, Bitboard board, int half) {
    long once = 0;
    long twice = 0;
    long thrice = 0;
    long more = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      long cells = board.candidates(digit, half);
      more |= thrice & cells;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    return once & ~(count == 2 ? thrice : more);
  }

  private static int busiest(Bitboard board, long upper, long lower) {
    int position = mostBlankPeers(upper, lower, board.blanks(0), board.blanks(1));
    return of(position, board.digitsAt(position));
  }

  /** Returns the position of the cell with the most blank peers, among some cells. */
  static int mostBlankPeers(long upper, long lower, long blankUpper, long blankLower) {
    int inUpper = highestRank(upper, 0, blankUpper, blankLower);
    return Math.max(inUpper, highestRank(lower, 1, blankUpper, blankLower)) & POSITION_MASK;
  }

  /** A rank is a cell's number of blank peers above its position, so comparing needs no branch. */
  private static int highestRank(long cells, int half, long blankUpper, long blankLower) {
    int highest = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int position = CellBits.first(rest, half);
      int blankPeers = Long.bitCount(CellBits.peers(position, 0) & blankUpper)
          + Long.bitCount(CellBits.peers(position, 1) & blankLower);
      highest = Math.max(highest, (blankPeers << POSITION_BITS) | position);
    }
    return highest;
  }

  /**
   * Looks for two digits with the same two places in a unit. A sparse grid with no solution often
   * has three digits confined to those two cells. A guess there fails at once, where any other
   * would take very long.
   */
  private static int hiddenPair(Bitboard board) {
    for (int unit = 0; unit < CellBits.UNITS; unit++) {
      int twoPlaces = 0;
      for (int digit = 0; digit < DIGITS; digit++) {
        int places = Long.bitCount(places(board, digit, unit, 0))
            + Long.bitCount(places(board, digit, unit, 1));
        twoPlaces |= places == 2 ? 1 << digit : 0;
      }
      for (int rest = twoPlaces; Integer.bitCount(rest) > 1; rest &= rest - 1) {
        int digit = Integer.numberOfTrailingZeros(rest);
        long upper = places(board, digit, unit, 0);
        long lower = places(board, digit, unit, 1);
        for (int others = rest & (rest - 1); others != 0; others &= others - 1) {
          int other = Integer.numberOfTrailingZeros(others);
          if (places(board, other, unit, 0) == upper && places(board, other, unit, 1) == lower) {
            int position = upper == 0 ? CellBits.first(lower, 1) : CellBits.first(upper, 0);
            return of(position, (1 << digit) | (1 << other));
          }
        }
      }
    }
    return NONE;
  }

  private static long places(Bitboard board, int digit, int unit, int half) {
    return board.candidates(digit, half) & CellBits.unit(unit, half);
  }
}
