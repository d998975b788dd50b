package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.cli.picture.Canvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Draws a grid of any layout, in cells of {@code side} pixels. Call the methods from back to front.
 */
final class GridPicture {
  private final SudokuGrid grid;
  private final double side;
  private final Canvas canvas;

  GridPicture(SudokuGrid grid, double side) {
    this.grid = grid;
    this.side = side;
    this.canvas = new Canvas(grid.size() * side, grid.size() * side);
  }

  Canvas canvas() {
    return canvas;
  }

  /** Returns the cells in reading order. */
  List<Cell> cells() {
    return grid.layout().units().subList(0, grid.size()).stream()
        .flatMap(List::stream)
        .toList();
  }

  void shade(Collection<Cell> cells, Colour colour) {
    cells.forEach(cell -> canvas.fill(cell.column() * side, cell.row() * side, side, side, colour));
  }

  /** Draws the cells' rules, an outline round each box, and a line along each diagonal unit. */
  void rules() {
    int size = grid.size();
    for (int i = 0; i <= size; i++) {
      boolean isEdge = i % size == 0;
      Colour colour = isEdge ? Colour.INK : Colour.RULE;
      canvas.line(colour, isEdge ? 2 : 0.7, 0, i * side, size * side, i * side);
      canvas.line(colour, isEdge ? 2 : 0.7, i * side, 0, i * side, size * side);
    }
    for (List<Cell> unit : grid.layout().units().stream().skip(2L * size).toList()) {
      int start = unit.get(0).column();
      if (unit.stream().allMatch(cell -> Math.abs(cell.column() - start) == cell.row())) {
        double top = start == 0 ? 0 : size * side;
        canvas.line(Colour.RULE, 1.5, top, 0, size * side - top, size * side);
      } else {
        outline(unit, 1, Colour.INK, 2);
      }
    }
  }

  /** Outlines a cage from within, and writes its sum in each cell that starts a part of it. */
  void cage(List<Cell> cells, String sum) {
    outline(cells, 0.88, Colour.RED, 1);
    for (Cell cell : cells) {
      if (!cells.contains(cell.plus(Direction.UP)) && !cells.contains(cell.plus(Direction.LEFT))) {
        canvas.text(x(cell) - 0.28 * side, y(cell) - 0.3 * side, 0.2 * side, Colour.RED, sum);
      }
    }
  }

  /** The line runs at this {@code share} of the way from the cells' centres to their edges. */
  private void outline(List<Cell> box, double share, Colour colour, double thickness) {
    Set<Cell> inside = Set.copyOf(box);
    for (Cell cell : box) {
      for (Direction direction : Direction.values()) {
        if (!inside.contains(cell.plus(direction))) {
          double down = direction.offset().rows() * share * side / 2;
          double across = direction.offset().columns() * share * side / 2;
          double x = x(cell) + across;
          double y = y(cell) + down;
          canvas.line(colour, thickness, x - down, y - across, x + down, y + across);
        }
      }
    }
  }

  /** Writes the grid's digits, in blue where {@code clues} has none. */
  void digits(SudokuGrid clues, String symbols) {
    for (Cell cell : cells()) {
      int digit = grid.get(cell);
      if (digit != 0) {
        Colour colour = clues.get(cell) == 0 ? Colour.BLUE : Colour.INK;
        canvas.text(x(cell), y(cell), 0.55 * side, colour, symbols.substring(digit - 1, digit));
      }
    }
  }

  double x(Cell cell) {
    return (cell.column() + 0.5) * side;
  }

  double y(Cell cell) {
    return (cell.row() + 0.5) * side;
  }
}
