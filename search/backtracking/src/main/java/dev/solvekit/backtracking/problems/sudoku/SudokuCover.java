package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Any layout as exact cover. An option puts a candidate in a blank cell. The cell is a primary
 * item, and so is each digit that a unit lacks; but in a unit with fewer cells than digits, where a
 * digit may stay away, it is secondary.
 */
final class SudokuCover {
  private record Placement(int cell, int digit) {}

  private final SudokuGrid puzzle;
  private final int size;
  private final UnitIndex units;

  /** By unit: bit {@code d} is set if a clue gives it digit {@code d}. */
  private final int[] given;

  private final List<Integer> primary = new ArrayList<>();
  private final List<Integer> secondary = new ArrayList<>();
  private final List<Placement> placements = new ArrayList<>();

  private SudokuCover(SudokuGrid puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.size();
    this.units = puzzle.layout().index();
    this.given = new int[units.unitCount()];
    if (noteClues()) {
      listBlanks();
      listMissingDigits();
    } else {
      primary.add(0); // With no option to cover it.
    }
  }

  static Backtracking<SudokuGrid> search(SudokuGrid puzzle) {
    return new SudokuCover(puzzle).search();
  }

  private Backtracking<SudokuGrid> search() {
    return ExactCover.of(primary)
        .secondary(secondary)
        .options(placements, this::describe)
        .map(this::fillIn);
  }

  /** Returns a search that tries the candidates in a random order. */
  static Backtracking<SudokuGrid> shuffledSearch(SudokuGrid puzzle, Random random) {
    SudokuCover cover = new SudokuCover(puzzle);
    Collections.shuffle(cover.placements, random);
    return cover.search();
  }

  /** Returns false if two clues clash. */
  private boolean noteClues() {
    for (int unit = 0; unit < given.length; unit++) {
      for (int cell : units.cellsOf(unit)) {
        int digit = puzzle.digits()[cell];
        if (digit != 0 && isGiven(unit, digit)) {
          return false;
        }
        given[unit] |= 1 << digit;
      }
    }
    return true;
  }

  private boolean isGiven(int unit, int digit) {
    return (given[unit] & 1 << digit) != 0;
  }

  private void listBlanks() {
    for (int cell = 0; cell < size * size; cell++) {
      if (puzzle.digits()[cell] == 0) {
        primary.add(cell);
        int taken = 0;
        for (int unit : units.unitsOf(cell)) {
          taken |= given[unit];
        }
        for (int digit = 1; digit <= size; digit++) {
          if ((taken & 1 << digit) == 0) {
            placements.add(new Placement(cell, digit));
          }
        }
      }
    }
  }

  private void listMissingDigits() {
    for (int unit = 0; unit < given.length; unit++) {
      for (int digit = 1; digit <= size; digit++) {
        if (!isGiven(unit, digit)) {
          (hasEveryDigit(unit) ? primary : secondary).add(item(unit, digit));
        }
      }
    }
  }

  private boolean hasEveryDigit(int unit) {
    return units.cellsOf(unit).length == size;
  }

  /** The items for digits in units are numbered after those for cells. */
  private int item(int unit, int digit) {
    return (size + unit) * size + digit - 1;
  }

  private void describe(Placement placement, ExactCover.Option<Integer, Integer> option) {
    option.cover(placement.cell());
    for (int unit : units.unitsOf(placement.cell())) {
      if (hasEveryDigit(unit)) {
        option.cover(item(unit, placement.digit()));
      } else {
        option.use(item(unit, placement.digit()));
      }
    }
  }

  private SudokuGrid fillIn(List<Placement> chosen) {
    byte[] digits = puzzle.digits().clone();
    chosen.forEach(placement -> digits[placement.cell()] = (byte) placement.digit());
    return new SudokuGrid(puzzle.layout(), digits);
  }
}
