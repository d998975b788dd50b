package dev.solvekit.backtracking.sudoku.solve;

import dev.solvekit.backtracking.sudoku.logic.Units;

/** A layout's units, and its digits in reading order with 0 for a blank, which nobody changes. */
@SuppressWarnings("ArrayRecordComponent") // Puzzles are never compared.
public record Puzzle(Units units, byte[] digits) {
  boolean hasClash() {
    for (int unit = 0; unit < units.count(); unit++) {
      int held = 0;
      for (int cell : units.cellsOf(unit)) {
        if (digits[cell] != 0 && (held & 1 << digits[cell]) != 0) {
          return true;
        }
        held |= 1 << digits[cell];
      }
    }
    return false;
  }
}
