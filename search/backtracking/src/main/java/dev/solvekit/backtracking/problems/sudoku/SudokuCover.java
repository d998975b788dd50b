package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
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

  private final SudokuGrid start;
  private final int size;
  private final UnitIndex units;
  private final List<Integer> primary = new ArrayList<>();
  private final List<Integer> secondary = new ArrayList<>();
  private final List<Placement> placements = new ArrayList<>();

  private SudokuCover(SudokuGrid puzzle) {
    size = puzzle.size();
    units = puzzle.layout().index();
    if (!puzzle.conflicts().isEmpty()) {
      start = puzzle;
      primary.add(0); // With no option to cover it.
      return;
    }
    // Exact cover sees only singles, and on a large grid can take hours over what a pair settles.
    PencilMarks marks = PencilMarks.of(puzzle);
    new Patterns(marks).applyAll();
    start = marks.grid();
    listBlanks(marks);
    listMissingDigits();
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

  private void listBlanks(PencilMarks marks) {
    for (int cell = 0; cell < size * size; cell++) {
      if (start.digits()[cell] == 0) {
        primary.add(cell);
      }
      for (int rest = marks.candidates(cell); rest != 0; rest &= rest - 1) {
        placements.add(new Placement(cell, Integer.numberOfTrailingZeros(rest)));
      }
    }
  }

  private void listMissingDigits() {
    for (int unit = 0; unit < units.unitCount(); unit++) {
      int present = Arrays.stream(units.cellsOf(unit))
          .map(cell -> 1 << start.digits()[cell])
          .reduce(0, (some, more) -> some | more);
      for (int digit = 1; digit <= size; digit++) {
        if ((present & (1 << digit)) == 0) {
          (units.hasEveryDigit(unit) ? primary : secondary).add(item(unit, digit));
        }
      }
    }
  }

  /** The items for digits in units are numbered after those for cells. */
  private int item(int unit, int digit) {
    return (size + unit) * size + digit - 1;
  }

  private void describe(Placement placement, ExactCover.Option<Integer, Integer> option) {
    option.cover(placement.cell());
    for (int unit : units.unitsOf(placement.cell())) {
      if (units.hasEveryDigit(unit)) {
        option.cover(item(unit, placement.digit()));
      } else {
        option.use(item(unit, placement.digit()));
      }
    }
  }

  private SudokuGrid fillIn(List<Placement> chosen) {
    byte[] digits = start.digits().clone();
    chosen.forEach(placement -> digits[placement.cell()] = (byte) placement.digit());
    return new SudokuGrid(start.layout(), digits);
  }
}
