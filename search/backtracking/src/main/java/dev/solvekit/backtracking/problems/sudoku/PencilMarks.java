package dev.solvekit.backtracking.problems.sudoku;

import com.google.common.primitives.Bytes;
import java.util.Arrays;

/**
 * The candidates of each blank cell, as a player would note them: bit {@code d} for digit
 * {@code d}. A filled cell has none. A set of a unit's cells is a mask too, of their <i>places</i>
 * in the unit.
 */
final class PencilMarks {
  private final SudokuLayout layout;
  private final UnitIndex units;
  private final int[] candidates;
  private final byte[] digits;

  private PencilMarks(SudokuLayout layout, int[] candidates, byte[] digits) {
    this.layout = layout;
    this.units = layout.index();
    this.candidates = candidates;
    this.digits = digits;
  }

  /** Returns the marks of a grid whose digits do not clash. */
  static PencilMarks of(SudokuGrid grid) {
    int[] candidates = new int[grid.layout().cellCount()];
    Arrays.fill(candidates, ((1 << grid.size()) - 1) << 1);
    PencilMarks marks = new PencilMarks(grid.layout(), candidates, new byte[candidates.length]);
    for (int cell = 0; cell < candidates.length; cell++) {
      if (grid.digits()[cell] != 0) {
        marks.place(cell, grid.digits()[cell]);
      }
    }
    return marks;
  }

  PencilMarks copy() {
    return new PencilMarks(layout, candidates.clone(), digits.clone());
  }

  /** Returns the digits written so far. */
  SudokuGrid grid() {
    return new SudokuGrid(layout, digits.clone());
  }

  SudokuLayout layout() {
    return layout;
  }

  boolean isFull() {
    return !Bytes.contains(digits, (byte) 0);
  }

  int candidates(int cell) {
    return candidates[cell];
  }

  /** Returns the places in {@code unit} that have any of {@code digits}. */
  int places(int unit, int digits) {
    int[] cells = units.cellsOf(unit);
    int places = 0;
    for (int place = 0; place < cells.length; place++) {
      places |= (candidates[cells[place]] & digits) == 0 ? 0 : 1 << place;
    }
    return places;
  }

  /** Returns the cells at some {@code places} of {@code unit}; bits past its end are ignored. */
  int[] cellsAt(int unit, int places) {
    int[] cells = units.cellsOf(unit);
    int rest = places & (1 << cells.length) - 1;
    int[] picked = new int[Integer.bitCount(rest)];
    for (int i = 0; i < picked.length; i++, rest &= rest - 1) {
      picked[i] = cells[Integer.numberOfTrailingZeros(rest)];
    }
    return picked;
  }

  void apply(Finding finding) {
    if (finding.placesDigit()) {
      place(finding.cells()[0], Integer.numberOfTrailingZeros(finding.digits()));
    } else {
      remove(finding.conclusion().cells(), finding.conclusion().digits());
    }
  }

  private void place(int cell, int digit) {
    digits[cell] = (byte) digit;
    candidates[cell] = 0;
    for (int unit : units.unitsOf(cell)) {
      remove(units.cellsOf(unit), 1 << digit);
    }
  }

  private void remove(int[] cells, int digits) {
    for (int cell : cells) {
      candidates[cell] &= ~digits;
    }
  }
}
