package dev.solvekit.geometry.partition;

import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.geometry.boxes.Box;

/** What is demanded of the lines, by their axes. Each rule narrows a box by interval arithmetic. */
sealed interface LineRule {
  /** Narrows {@code box} towards positions that keep this rule, and returns whether any may. */
  boolean narrow(Box box);

  /** One line lies at least {@code distance} past another. */
  record Apart(int near, int far, int distance) implements LineRule {
    @Override
    public boolean narrow(Box box) {
      return box.narrow(near, Integer.MIN_VALUE, box.high(far) - distance)
          && box.narrow(far, box.low(near) + distance, Integer.MAX_VALUE);
    }
  }

  /** Four lines pass through one cell, so any two of them limit the others. */
  record Meeting(int row, int column, int diagonal, int antidiagonal) implements LineRule {
    @Override
    public boolean narrow(Box box) {
      int d0 = box.low(diagonal);
      int d1 = box.high(diagonal);
      int a0 = box.low(antidiagonal);
      int a1 = box.high(antidiagonal);
      int r0 = box.low(row);
      int r1 = box.high(row);
      int c0 = box.low(column);
      int c1 = box.high(column);
      return box.narrow(
              row,
              max3((a0 + d0 + 1) >> 1, a0 - c1, d0 + c0),
              min3((a1 + d1) >> 1, a1 - c0, d1 + c1))
          && box.narrow(
              column,
              max3((a0 - d1 + 1) >> 1, a0 - r1, r0 - d1),
              min3((a1 - d0) >> 1, a1 - r0, r1 - d0))
          && box.narrow(
              diagonal,
              max3(r0 - c1, 2 * r0 - a1, a0 - 2 * c1),
              min3(r1 - c0, 2 * r1 - a0, a1 - 2 * c0))
          && box.narrow(
              antidiagonal,
              max3(r0 + c0, 2 * r0 - d1, d0 + 2 * c0),
              min3(r1 + c1, 2 * r1 - d0, d1 + 2 * c1));
    }

    private static int max3(int a, int b, int c) {
      return max(a, max(b, c));
    }

    private static int min3(int a, int b, int c) {
      return min(a, min(b, c));
    }
  }
}
