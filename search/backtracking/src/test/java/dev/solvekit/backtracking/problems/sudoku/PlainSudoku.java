package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.List;

/** The slow, obvious twin: a checker of solutions, and recursion over a matrix of digits. */
final class PlainSudoku {
  private final SudokuGrid puzzle;
  private final int size;
  private final int[][] digits;
  private final List<List<Cell>> peers = new ArrayList<>();
  private final List<SudokuGrid> found = new ArrayList<>();

  private PlainSudoku(SudokuGrid puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.size();
    this.digits = new int[size][size];
    for (Cell cell : cells(size)) {
      digits[cell.row()][cell.column()] = puzzle.get(cell);
      peers.add(peersOf(puzzle.layout(), cell));
    }
  }

  static List<Cell> cells(int size) {
    List<Cell> cells = new ArrayList<>();
    for (int index = 0; index < size * size; index++) {
      cells.add(Cell.of(index / size, index % size));
    }
    return cells;
  }

  static List<Cell> peersOf(SudokuLayout layout, Cell cell) {
    return layout.units().stream()
        .filter(unit -> unit.contains(cell))
        .flatMap(List::stream)
        .filter(other -> !other.equals(cell))
        .distinct()
        .toList();
  }

  /** Returns up to {@code limit} solutions. */
  static List<SudokuGrid> solutions(SudokuGrid puzzle, int limit) {
    PlainSudoku twin = new PlainSudoku(puzzle);
    if (cells(twin.size).stream()
        .allMatch(cell -> puzzle.get(cell) == 0 || twin.fits(cell, puzzle.get(cell)))) {
      twin.fill(limit);
    }
    return twin.found;
  }

  private void fill(int limit) {
    Cell tightest = null;
    int fewest = size + 1;
    for (Cell cell : cells(size)) {
      int fitting = 0;
      for (int digit = 1; digit <= size && digits[cell.row()][cell.column()] == 0; digit++) {
        fitting += fits(cell, digit) ? 1 : 0;
      }
      if (digits[cell.row()][cell.column()] == 0 && fitting < fewest) {
        tightest = cell;
        fewest = fitting;
      }
    }
    if (tightest == null) {
      found.add(SudokuGrid.of(IntGrid.copyOf(digits)).withLayout(puzzle.layout()));
      return;
    }
    for (int digit = 1; digit <= size && found.size() < limit; digit++) {
      if (fits(tightest, digit)) {
        digits[tightest.row()][tightest.column()] = digit;
        fill(limit);
        digits[tightest.row()][tightest.column()] = 0;
      }
    }
  }

  private boolean fits(Cell cell, int digit) {
    for (Cell peer : peers.get(cell.row() * size + cell.column())) {
      if (digits[peer.row()][peer.column()] == digit) {
        return false;
      }
    }
    return true;
  }

  /** Checks a solution on a square layout with square boxes, from the text of both alone. */
  static void checkText(String puzzle, String solution) {
    int size = (int) Math.sqrt(puzzle.length());
    int side = (int) Math.sqrt(size);
    assertThat(solution).hasLength(puzzle.length());
    boolean[][][] seen = new boolean[3][size][size];
    for (int i = 0; i < puzzle.length(); i++) {
      int digit = Character.digit(solution.charAt(i), size + 1) - 1;
      int[] units = {i / size, i % size, i / size / side * side + i % size / side};
      boolean fine =
          digit >= 0 && (puzzle.charAt(i) == '.' || puzzle.charAt(i) == solution.charAt(i));
      for (int kind = 0; kind < 3 && fine; kind++) {
        fine = !seen[kind][units[kind]][digit];
        seen[kind][units[kind]][digit] = true;
      }
      if (!fine) {
        assertWithMessage("cell %s of %s for %s", i, solution, puzzle).fail();
      }
    }
  }

  /** Checks a solution on any layout. */
  static void check(SudokuGrid puzzle, SudokuGrid solution) {
    assertThat(solution.layout()).isEqualTo(puzzle.layout());
    for (Cell cell : cells(puzzle.size())) {
      assertThat(solution.get(cell)).isAtLeast(1);
      assertThat(solution.get(cell)).isAtMost(puzzle.size());
      assertThat(puzzle.get(cell)).isAnyOf(0, solution.get(cell));
    }
    for (List<Cell> unit : puzzle.layout().units()) {
      assertThat(unit.stream().map(solution::get).toList()).containsNoDuplicates();
    }
  }
}
