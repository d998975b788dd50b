package dev.solvekit.benchmarks.judge;

import dev.solvekit.core.IntGrid;
import java.util.stream.IntStream;

/**
 * Sudoku as a competitor writes it: a mask of used digits for each row, column and box, and
 * recursion on the blank with the fewest candidates.
 */
final class BitmaskSudoku {
  private static final int DIGITS = 0b11_1111_1110;
  private static final int[] ROW = IntStream.range(0, 81).map(cell -> cell / 9).toArray();
  private static final int[] COLUMN =
      IntStream.range(0, 81).map(cell -> cell % 9).toArray();
  private static final int[] BOX =
      IntStream.range(0, 81).map(cell -> cell / 27 * 3 + cell % 9 / 3).toArray();

  private final int[] cells;
  private final int[] blanks = new int[81];
  private final int[] rows = new int[9];
  private final int[] columns = new int[9];
  private final int[] boxes = new int[9];

  private BitmaskSudoku(int[] cells) {
    this.cells = cells;
  }

  static IntGrid solve(IntGrid puzzle) {
    BitmaskSudoku search = new BitmaskSudoku(puzzle.toArray());
    int blankCount = 0;
    for (int cell = 0; cell < 81; cell++) {
      if (search.cells[cell] == 0) {
        search.blanks[blankCount++] = cell;
      } else {
        search.toggle(cell, 1 << search.cells[cell]);
      }
    }
    search.fill(blankCount);
    return IntGrid.copyOf(9, 9, search.cells);
  }

  /** Fills the first {@code count} of the blanks. */
  private boolean fill(int count) {
    if (count == 0) {
      return true;
    }
    int best = 0;
    for (int i = 0, fewest = 10; i < count && fewest > 1; i++) {
      int candidates = Integer.bitCount(candidatesOf(blanks[i]));
      if (candidates < fewest) {
        fewest = candidates;
        best = i;
      }
    }
    int cell = blanks[best];
    blanks[best] = blanks[count - 1];
    blanks[count - 1] = cell;
    for (int left = candidatesOf(cell); left != 0; left &= left - 1) {
      int digit = Integer.lowestOneBit(left);
      toggle(cell, digit);
      if (fill(count - 1)) {
        cells[cell] = Integer.numberOfTrailingZeros(digit);
        return true;
      }
      toggle(cell, digit);
    }
    return false;
  }

  private int candidatesOf(int cell) {
    return DIGITS & ~(rows[ROW[cell]] | columns[COLUMN[cell]] | boxes[BOX[cell]]);
  }

  private void toggle(int cell, int digit) {
    rows[ROW[cell]] ^= digit;
    columns[COLUMN[cell]] ^= digit;
    boxes[BOX[cell]] ^= digit;
  }
}
