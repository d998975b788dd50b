package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.CellBits.DIGITS;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A classic grid being solved, as sets of {@link CellBits}: for each digit, the cells where it is a
 * candidate and those where it is placed; and the cells that are blank. Digits count from 0 here,
 * and a set of them is a mask.
 *
 * <p>Propagation applies singles and locked candidates, one digit and one band at a time. Between
 * calls no such rule applies any more. Time goes to mispredicted branches more than to arithmetic,
 * so a step treats all cells at once and gathers what changed in a mask instead of acting on it.
 */
final class Bitboard {
  private static final int ALL_DIGITS = (1 << DIGITS) - 1;

  /** In a mask of digits to look at: there is no solution. Any mask with this in it is negative. */
  private static final int CONTRADICTION = Integer.MIN_VALUE;

  // A digit's slots in `sets`; each set is an upper and a lower half.
  private static final int CANDIDATES = 0;
  private static final int PLACED = 2;
  private static final int SLOTS = 4;

  /** Until a digit is looked at, its candidates may include cells that others have since filled. */
  private final long[] sets = new long[DIGITS * SLOTS];

  private long blankUpper;
  private long blankLower;

  /** Starts from a puzzle's digits, and returns false if it is plain that there is no solution. */
  boolean start(byte[] clues) {
    for (int digit = 0; digit < DIGITS; digit++) {
      sets[digit * SLOTS + CANDIDATES] = CellBits.ALL_UPPER;
      sets[digit * SLOTS + CANDIDATES + 1] = CellBits.ALL_LOWER;
    }
    long cluesUpper = CellBits.upper(filled(clues, 0), filled(clues, 1));
    long cluesLower = filled(clues, 2);
    blankUpper = CellBits.ALL_UPPER & ~cluesUpper;
    blankLower = CellBits.ALL_LOWER & ~cluesLower;
    return placeClues(clues, cluesUpper, 0)
        && placeClues(clues, cluesLower, 1)
        && propagate(ALL_DIGITS);
  }

  /** Starts from the candidates at each position, and returns false as the other start does. */
  boolean start(IntUnaryOperator digitsAt) {
    Arrays.fill(sets, 0);
    for (int cell = 0; cell < CellBits.CELLS; cell++) {
      int position = CellBits.of(cell);
      for (int rest = digitsAt.applyAsInt(position); rest != 0; rest &= rest - 1) {
        int slot = Integer.numberOfTrailingZeros(rest) * SLOTS;
        sets[slot + CANDIDATES + CellBits.half(position)] |= 1L << position;
      }
    }
    blankUpper = CellBits.ALL_UPPER;
    blankLower = CellBits.ALL_LOWER;
    return propagate(ALL_DIGITS);
  }

  private static int filled(byte[] clues, int band) {
    int cells = 0;
    for (int cell = 0; cell < Bands.CELLS; cell++) {
      cells |= (-clues[band * Bands.CELLS + cell] >>> 31) << cell;
    }
    return cells;
  }

  /** Returns false if a clue clashes with an earlier one. */
  private boolean placeClues(byte[] clues, long cells, int half) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int position = CellBits.first(rest, half);
      int digit = clues[CellBits.indexOf(position)] - 1;
      if ((candidates(digit, half) & (1L << position)) == 0) {
        return false;
      }
      sets[digit * SLOTS + PLACED + half] |= 1L << position;
      clearPeers(digit, position);
    }
    return true;
  }

  /** Becomes {@code before} with a candidate placed, and returns false if that leads nowhere. */
  boolean guess(Bitboard before, int digit, int position) {
    System.arraycopy(before.sets, 0, sets, 0, DIGITS * SLOTS);
    blankUpper = before.blankUpper;
    blankLower = before.blankLower;
    clearPeers(digit, position);
    return propagate(1 << digit);
  }

  /** This leaves {@code position} alone in its row, where {@link #lock} will place the digit. */
  private void clearPeers(int digit, int position) {
    sets[digit * SLOTS + CANDIDATES] &= ~CellBits.peers(position, 0);
    sets[digit * SLOTS + CANDIDATES + 1] &= ~CellBits.peers(position, 1);
  }

  /** Applies singles and locked candidates until none is left; false on a contradiction. */
  private boolean propagate(int changedDigits) {
    int pending = changedDigits;
    while (pending > 0) {
      long upperBefore = blankUpper;
      long lowerBefore = blankLower;
      int again = 0;
      for (; pending != 0; pending &= pending - 1) {
        again |= lock(Integer.numberOfTrailingZeros(pending));
        if (again < 0) {
          return false;
        }
      }
      boolean placedAny = ((upperBefore ^ blankUpper) | (lowerBefore ^ blankLower)) != 0;
      pending = placedAny ? again | displacedDigits() : again;
      if (pending == 0) {
        pending = claimNakedSingles();
      }
    }
    return pending == 0;
  }

  /**
   * Narrows a digit by bands, then by stacks, and places it where it is alone in a row. Returns its
   * bit if the stacks changed anything, as the bands may then follow suit.
   */
  private int lock(int digit) {
    int slot = digit * SLOTS;
    long upper = (sets[slot + CANDIDATES] & blankUpper) | sets[slot + PLACED];
    long lower = (sets[slot + CANDIDATES + 1] & blankLower) | sets[slot + PLACED + 1];
    int topByRows = Bands.lockRows(CellBits.topBand(upper));
    int middleByRows = Bands.lockRows(CellBits.middleBand(upper));
    int bottomByRows = Bands.lockRows((int) lower);

    long topProfile = Bands.profile(topByRows);
    long middleProfile = Bands.profile(middleByRows);
    long bottomProfile = Bands.profile(bottomByRows);
    int top = Bands.lockColumns(topByRows, middleProfile, bottomProfile);
    int middle = Bands.lockColumns(middleByRows, topProfile, bottomProfile);
    int bottom = Bands.lockColumns(bottomByRows, topProfile, middleProfile);
    if (top == 0) {
      return CONTRADICTION; // A band without cells empties the other two as well.
    }
    store(slot, CellBits.upper(top, middle), bottom);
    return bitIfAny((top ^ topByRows) | (middle ^ middleByRows) | (bottom ^ bottomByRows), digit);
  }

  private void store(int slot, long upper, long lower) {
    long placedUpper = Bands.aloneInRow(upper);
    long placedLower = Bands.aloneInRow(lower);
    sets[slot + CANDIDATES] = upper ^ placedUpper;
    sets[slot + CANDIDATES + 1] = lower ^ placedLower;
    sets[slot + PLACED] = placedUpper;
    sets[slot + PLACED + 1] = placedLower;
    blankUpper &= ~placedUpper;
    blankLower &= ~placedLower;
  }

  /** Returns the digits that are still candidates in a cell that is no longer blank. */
  private int displacedDigits() {
    long filledUpper = ~blankUpper;
    long filledLower = ~blankLower;
    int digits = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      long lost = (candidates(digit, 0) & filledUpper) | (candidates(digit, 1) & filledLower);
      digits |= bitIfAny(lost, digit);
    }
    return digits;
  }

  /** Gives each cell with one candidate to that digit, and returns those digits. */
  private int claimNakedSingles() {
    long onceUpper = 0;
    long onceLower = 0;
    long twiceUpper = 0;
    long twiceLower = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      twiceUpper |= onceUpper & candidates(digit, 0);
      twiceLower |= onceLower & candidates(digit, 1);
      onceUpper |= candidates(digit, 0);
      onceLower |= candidates(digit, 1);
    }
    if (onceUpper != blankUpper || onceLower != blankLower) {
      return CONTRADICTION;
    }
    return claim(onceUpper & ~twiceUpper, 0) | claim(onceLower & ~twiceLower, 1);
  }

  private int claim(long cells, int half) {
    int digits = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int position = CellBits.first(rest, half);
      int digit = digitsAt(position);
      if (digit == 0) {
        return CONTRADICTION; // A peer has just claimed the same digit.
      }
      clearPeers(Integer.numberOfTrailingZeros(digit), position);
      digits |= digit;
    }
    return digits;
  }

  /** Returns the bit for {@code digit} if there are any {@code cells}, without a branch. */
  private static int bitIfAny(long cells, int digit) {
    return (int) (-cells >>> 63) << digit;
  }

  long candidates(int digit, int half) {
    return sets[digit * SLOTS + CANDIDATES + half];
  }

  /** Returns the candidates of a blank cell. */
  int digitsAt(int position) {
    int digits = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      digits |= ((int) (candidates(digit, CellBits.half(position)) >>> position) & 1) << digit;
    }
    return digits;
  }

  long blanks(int half) {
    return half == 0 ? blankUpper : blankLower;
  }

  boolean isFull() {
    return (blankUpper | blankLower) == 0;
  }

  /** Returns the placed digits in reading order, counted from 1. */
  byte[] toDigits() {
    byte[] digits = new byte[CellBits.CELLS];
    for (int digit = 0; digit < DIGITS; digit++) {
      for (int half = 0; half < 2; half++) {
        for (long rest = sets[digit * SLOTS + PLACED + half]; rest != 0; rest &= rest - 1) {
          int position = CellBits.first(rest, half);
          digits[CellBits.indexOf(position)] = (byte) (digit + 1);
        }
      }
    }
    return digits;
  }
}
