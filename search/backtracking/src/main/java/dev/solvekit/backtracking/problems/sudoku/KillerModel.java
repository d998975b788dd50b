package dev.solvekit.backtracking.problems.sudoku;

import static dev.solvekit.backtracking.problems.sudoku.KillerSudoku.SIZE;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku.Cage;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A {@link KillerSudoku} as constraints, with the sums that follow from the <i>rule of 45</i>: a
 * region of whole rows, columns or boxes adds up to 45 for each. Taking away its cages leaves the
 * sum of a few cells inside it (<i>innies</i>), or of the few by which its cages stick out
 * (<i>outies</i>). Taking the smaller part of each cage that sticks out gives innies less outies,
 * which has the fewest terms.
 */
final class KillerModel {
  private static final int UNIT_SUM = 45;
  private static final int BOX = 3;

  /** A longer sum seldom rules anything out. */
  private static final int MAX_TERMS = 6;

  /** A cage that lies partly in a region. */
  private record CutCage(int sum, List<Cell> innies, List<Cell> outies) {}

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
    for (int top = 0; top < SIZE; top += BOX) {
      for (int left = 0; left < SIZE; left += BOX) {
        addBlocksOfBoxes(top, left);
      }
    }
    return model
        .search()
        .map(solution -> SudokuGrid.of(IntGrid.copyOf(SIZE, SIZE, solution.toArray())));
  }

  /** Leaves out the blocks that are three boxes long, which are whole rows or columns. */
  private void addBlocksOfBoxes(int top, int left) {
    for (int bottom = top + BOX - 1; bottom < Math.min(SIZE, top + 2 * BOX); bottom += BOX) {
      for (int right = left + BOX - 1; right < Math.min(SIZE, left + 2 * BOX); right += BOX) {
        addRuleOf45(top, bottom, left, right);
      }
    }
  }

  private void addRuleOf45(int top, int bottom, int left, int right) {
    int total = (bottom - top + 1) * (right - left + 1) / SIZE * UNIT_SUM;
    List<CutCage> cut = new ArrayList<>();
    for (Cage cage : cages) {
      CutCage parts = new CutCage(cage.sum(), new ArrayList<>(), new ArrayList<>());
      for (Cell cell : cage.cells()) {
        (isIn(cell, top, bottom, left, right) ? parts.innies() : parts.outies()).add(cell);
      }
      if (parts.outies().isEmpty()) {
        total -= cage.sum();
      } else if (!parts.innies().isEmpty()) {
        cut.add(parts);
      }
    }
    addSum(cut, total, cage -> true);
    addSum(cut, total, cage -> false);
    addSum(cut, total, cage -> cage.innies().size() <= cage.outies().size());
  }

  private static boolean isIn(Cell cell, int top, int bottom, int left, int right) {
    return cell.row() >= top
        && cell.row() <= bottom
        && cell.column() >= left
        && cell.column() <= right;
  }

  /** Says that all the innies make {@code total}. A cage's are also its sum less its outies. */
  private void addSum(List<CutCage> cut, int total, Predicate<CutCage> byInnies) {
    List<Cell> terms = new ArrayList<>();
    List<Cell> outies = new ArrayList<>();
    int sum = total;
    for (CutCage cage : cut) {
      if (byInnies.test(cage)) {
        terms.addAll(cage.innies());
      } else {
        outies.addAll(cage.outies());
        sum -= cage.sum();
      }
    }
    int innieCount = terms.size();
    int sign = innieCount == 0 ? -1 : 1;
    terms.addAll(outies);
    if (terms.size() <= MAX_TERMS && summed.add(Map.entry(Set.copyOf(terms), Math.abs(sum)))) {
      int[] weights = new int[terms.size()];
      Arrays.setAll(weights, i -> i < innieCount ? sign : -sign);
      model = model.sum(digitsOf(terms), weights, sign * sum);
    }
  }

  private List<Axis> digitsOf(List<Cell> cells) {
    return cells.stream().map(cell -> digits.get(KillerSudoku.indexOf(cell))).toList();
  }
}
