package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A layout's units in numbers: a cell is its index, and a unit its place in the layout. */
final class UnitIndex {
  private final int size;
  private final int[][] cellsOf;
  private final int[][] unitsOf;

  UnitIndex(int size, List<List<Cell>> units) {
    this.size = size;
    cellsOf = new int[units.size()][];
    List<List<Integer>> byCell =
        Stream.<List<Integer>>generate(ArrayList::new).limit((long) size * size).toList();
    for (int unit = 0; unit < units.size(); unit++) {
      cellsOf[unit] = units.get(unit).stream()
          .mapToInt(cell -> cell.row() * size + cell.column())
          .toArray();
      for (int cell : cellsOf[unit]) {
        byCell.get(cell).add(unit);
      }
    }
    unitsOf = byCell.stream()
        .map(found -> found.stream().mapToInt(Integer::intValue).toArray())
        .toArray(int[][]::new);
  }

  int unitCount() {
    return cellsOf.length;
  }

  /**
   * Returns whether {@code unit} is as large as a row. Only then must a digit go somewhere in it.
   */
  boolean hasEveryDigit(int unit) {
    return cellsOf[unit].length == size;
  }

  /** Returns the cells of {@code unit}, ascending. The caller must not change the array. */
  int[] cellsOf(int unit) {
    return cellsOf[unit];
  }

  /** Returns the units of {@code cell}, ascending. The caller must not change the array. */
  int[] unitsOf(int cell) {
    return unitsOf[cell];
  }
}
