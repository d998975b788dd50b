package dev.solvekit.backtracking.problems.sudoku;

import static dev.solvekit.backtracking.problems.sudoku.KillerSudoku.SIZE;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku.Cage;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A {@link KillerSudoku} as constraints, with the sums that follow from the <i>rule of 45</i>: a
 * region of whole rows, columns or boxes adds up to 45 for each. Taking away its cages leaves the
 * sum of a few cells inside it (<i>innies</i>), or of the few by which its cages stick out
 * (<i>outies</i>).
 */
final class KillerModel {
  private static final int UNIT_SUM = 45;

  /** A longer sum seldom rules anything out. */
  private static final int MAX_TERMS = 8;

  private final List<Cage> cages;
  private final List<Axis> digits = Constraints.variables(SIZE * SIZE, 1, SIZE);
  private Constraints model = Constraints.over(digits);

  /** A region and the rest of the grid give the same sums, which are stated once. */
  private final Set<Map.Entry<Set<Cell>, Integer>> summed = new HashSet<>();

  private KillerModel(List<Cage> cages) {
    this.cages = cages;
  }

  static Backtracking<SudokuGrid> search(List<Cage> cages) {
    return new KillerModel(cages).search();
  }

  private Backtracking<SudokuGrid> search() {
    for (List<Cell> unit : SudokuLayout.classic().units()) {
      model = model.allDifferent(digitsOf(unit));
    }
    for (Cage cage : cages) {
      List<Axis> caged = digitsOf(cage.cells());
      model = model.allDifferent(caged).sum(caged, cage.sum());
      summed.add(Map.entry(Set.copyOf(cage.cells()), cage.sum()));
    }
    for (int first = 0; first < SIZE; first++) {
      for (int last = first; last < SIZE; last++) {
        addRuleOf45(first, last, 0, SIZE - 1);
        addRuleOf45(0, SIZE - 1, first, last);
      }
    }
    for (int top = 0; top < SIZE; top += 3) {
      for (int left = 0; left < SIZE; left += 3) {
        addRuleOf45(top, top + 2, left, left + 2);
      }
    }
    return model
        .search()
        .map(solution -> SudokuGrid.of(IntGrid.copyOf(SIZE, SIZE, solution.toArray())));
  }

  private void addRuleOf45(int top, int bottom, int left, int right) {
    List<Cell> innies = new ArrayList<>();
    List<Cell> outies = new ArrayList<>();
    int sum = (bottom - top + 1) * (right - left + 1) / SIZE * UNIT_SUM;
    int innieSum = sum;
    int outieSum = -sum;
    for (Cage cage : cages) {
      int inside = 0;
      for (Cell cell : cage.cells()) {
        inside += isIn(cell, top, bottom, left, right) ? 1 : 0;
      }
      outieSum += inside > 0 ? cage.sum() : 0;
      if (inside == cage.cells().size()) {
        innieSum -= cage.sum();
      } else if (inside > 0) {
        cage.cells()
            .forEach(cell -> (isIn(cell, top, bottom, left, right) ? innies : outies).add(cell));
      }
    }
    addSum(innies, innieSum);
    addSum(outies, outieSum);
  }

  private static boolean isIn(Cell cell, int top, int bottom, int left, int right) {
    return cell.row() >= top
        && cell.row() <= bottom
        && cell.column() >= left
        && cell.column() <= right;
  }

  private void addSum(List<Cell> cells, int sum) {
    if (cells.size() <= MAX_TERMS && summed.add(Map.entry(Set.copyOf(cells), sum))) {
      model = model.sum(digitsOf(cells), sum);
    }
  }

  private List<Axis> digitsOf(List<Cell> cells) {
    return cells.stream().map(cell -> digits.get(KillerSudoku.indexOf(cell))).toList();
  }
}
