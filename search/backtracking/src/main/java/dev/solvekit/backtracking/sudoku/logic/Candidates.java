package dev.solvekit.backtracking.sudoku.logic;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A candidate as an {@code int}: its cell above five bits of its digit. */
public final class Candidates {
  public static final int NONE = -1;

  private static final int DIGIT_BITS = 5;

  private Candidates() {}

  public static int of(int cell, int digit) {
    return cell << DIGIT_BITS | digit;
  }

  public static int cell(int candidate) {
    return candidate >>> DIGIT_BITS;
  }

  public static int digit(int candidate) {
    return candidate & ((1 << DIGIT_BITS) - 1);
  }

  /** Returns the different cells of {@code candidates}, ascending. */
  public static int[] cells(int[] candidates) {
    return Arrays.stream(candidates).map(Candidates::cell).distinct().sorted().toArray();
  }

  /** Returns the digits of {@code candidates}, as a mask. */
  public static int digits(int[] candidates) {
    int digits = 0;
    for (int candidate : candidates) {
      digits |= 1 << digit(candidate);
    }
    return digits;
  }

  /** Returns the numbers whose bits are in {@code mask}, ascending. */
  public static IntStream members(int mask) {
    return IntStream.iterate(mask, rest -> rest != 0, rest -> rest & (rest - 1))
        .map(Integer::numberOfTrailingZeros);
  }
}
