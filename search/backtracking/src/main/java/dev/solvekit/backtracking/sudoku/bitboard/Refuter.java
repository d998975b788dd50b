package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.CellBits.DIGITS;

import java.util.Arrays;

/**
 * Decides whether a board has any solution, for a search that seems lost. On a nearly empty grid a
 * few cells can be impossible to fill, while {@link GuessPicker} tries all the ways to fill the
 * rest.
 *
 * <p>This search branches on a <i>requirement</i>: that a cell gets a digit, or that a digit gets a
 * place in a unit. It takes the one with the fewest ways to be met for its weight, adds weight
 * wherever a guess fails, and starts again now and then, so that it soon begins at the trouble
 * (Boussemart, Hemery, Lecoutre and Sais, "Boosting systematic search by weighting constraints",
 * 2004). The weights carry over from call to call.
 */
final class Refuter {
  enum Verdict {
    SOLVABLE,
    UNSOLVABLE,
    UNKNOWN
  }

  /** The cells, and then each unit's digits. */
  private static final int REQUIREMENTS = CellBits.CELLS + CellBits.UNITS * DIGITS;

  private static final int FIRST_RUN = 48;
  private static final int RUNS = 4;

  private final int[] weights = new int[REQUIREMENTS];
  private final Bitboard[] boards = new Bitboard[CellBits.CELLS + 1];
  private int guessesLeft;

  Refuter() {
    Arrays.fill(weights, 1);
    Arrays.setAll(boards, level -> new Bitboard());
  }

  /** Makes at most 720 guesses, in runs that double in length. */
  Verdict examine(Bitboard board) {
    Verdict verdict = Verdict.UNKNOWN;
    for (int run = 0; run < RUNS && verdict == Verdict.UNKNOWN; run++) {
      guessesLeft = FIRST_RUN << run;
      verdict = explore(board, 0);
    }
    return verdict;
  }

  /** It recurses at most once for each cell. */
  private Verdict explore(Bitboard board, int level) {
    if (board.isFull()) {
      return Verdict.SOLVABLE;
    }
    int requirement = tightest(board);
    for (int digit = 0; digit < DIGITS; digit++) {
      for (int half = 0; half < 2; half++) {
        for (long rest = ways(board, requirement, digit, half); rest != 0; rest &= rest - 1) {
          if (guessesLeft-- == 0) {
            return Verdict.UNKNOWN;
          }
          if (!boards[level].guess(board, digit, CellBits.first(rest, half))) {
            weights[requirement]++;
            continue;
          }
          Verdict below = explore(boards[level], level + 1);
          if (below != Verdict.UNSOLVABLE) {
            return below;
          }
        }
      }
    }
    return Verdict.UNSOLVABLE;
  }

  private int tightest(Bitboard board) {
    int best = 0;
    long bestWays = Integer.MAX_VALUE;
    for (int requirement = 0; requirement < REQUIREMENTS; requirement++) {
      long ways = countWays(board, requirement);
      if (ways > 0 && ways * weights[best] < bestWays * weights[requirement]) {
        best = requirement;
        bestWays = ways;
      }
    }
    return best;
  }

  /** Returns 0 for a requirement that is met. */
  private static int countWays(Bitboard board, int requirement) {
    if (requirement < CellBits.CELLS) {
      return Integer.bitCount(board.digitsAt(CellBits.of(requirement)));
    }
    int digit = requirement % DIGITS;
    return Long.bitCount(ways(board, requirement, digit, 0))
        + Long.bitCount(ways(board, requirement, digit, 1));
  }

  /** Returns the cells of one half in which {@code digit} would meet the requirement. */
  private static long ways(Bitboard board, int requirement, int digit, int half) {
    if (requirement < CellBits.CELLS) {
      int position = CellBits.of(requirement);
      return CellBits.half(position) == half ? board.candidates(digit, half) & 1L << position : 0;
    }
    int unit = (requirement - CellBits.CELLS) / DIGITS;
    return requirement % DIGITS == digit
        ? board.candidates(digit, half) & CellBits.unit(unit, half)
        : 0;
  }
}
