package dev.solvekit.backtracking.problems.sudoku;

import static dev.solvekit.backtracking.problems.sudoku.Spots.DIGITS;

/**
 * Picks where to guess on a {@link Bitboard} that is stuck. A <i>fork</i> is an {@code int}: a
 * cell's spot in the low byte, and above it the mask of the digits to try there.
 */
final class Forks {
  private static final int SPOT_BITS = 8;
  private static final int SPOT_MASK = (1 << SPOT_BITS) - 1;
  private static final int NONE = 0;

  private Forks() {}

  private static int of(int spot, int digits) {
    return (digits << SPOT_BITS) | spot;
  }

  static int spot(int fork) {
    return fork & SPOT_MASK;
  }

  static int size(int fork) {
    return Integer.bitCount(fork >>> SPOT_BITS);
  }

  static int digit(int fork, int choice) {
    int digits = fork >>> SPOT_BITS;
    for (int skipped = 0; skipped < choice; skipped++) {
      digits &= digits - 1;
    }
    return Integer.numberOfTrailingZeros(digits);
  }

  /** Returns a cell with the fewest digits to try, and of those the one with most blank peers. */
  static int pick(Bitboard board) {
    long upper = withAtMost(2, board, 0);
    long lower = withAtMost(2, board, 1);
    if ((upper | lower) == 0) {
      int pair = hiddenPair(board);
      return pair == NONE ? widerFork(board) : pair;
    }
    return busiest(board, upper, lower);
  }

  /** Takes any blank if none has as few as three candidates: so open a grid is easy anyway. */
  private static int widerFork(Bitboard board) {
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
    int spot = Math.max(highestRank(board, upper, 0), highestRank(board, lower, 1)) & SPOT_MASK;
    return of(spot, board.digitsAt(spot));
  }

  /** A rank is a cell's number of blank peers above its spot, so comparing needs no branch. */
  private static int highestRank(Bitboard board, long cells, int half) {
    int highest = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int spot = Spots.first(rest, half);
      int blankPeers = Long.bitCount(Spots.peers(spot, 0) & board.blanks(0))
          + Long.bitCount(Spots.peers(spot, 1) & board.blanks(1));
      highest = Math.max(highest, (blankPeers << SPOT_BITS) | spot);
    }
    return highest;
  }

  /**
   * Looks for two digits with the same two places in a unit. A sparse grid with no solution mostly
   * has a third digit there too, and guessing anywhere else would take very long to show it.
   */
  private static int hiddenPair(Bitboard board) {
    for (int unit = 0; unit < Spots.UNITS; unit++) {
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
            int spot = upper == 0 ? Spots.first(lower, 1) : Spots.first(upper, 0);
            return of(spot, (1 << digit) | (1 << other));
          }
        }
      }
    }
    return NONE;
  }

  private static long places(Bitboard board, int digit, int unit, int half) {
    return board.candidates(digit, half) & Spots.unit(unit, half);
  }
}
