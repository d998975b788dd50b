package dev.solvekit.statespace.problems;

import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The bodies that are drawn on a grid, and the same grid redrawn once they have moved. */
final class Pieces {
  private final CharGrid grid;
  private final List<Body> bodies = new ArrayList<>();
  private final char[] background;

  private Pieces(CharGrid grid) {
    this.grid = grid;
    background = new char[grid.cellCount()];
    for (int index = 0; index < background.length; index++) {
      background[index] = grid.get(index);
    }
  }

  static boolean isLetter(int symbol) {
    return symbol >= 'A' && symbol <= 'Z';
  }

  /** Returns one body for each capital letter, in their order. */
  static Pieces lettered(CharGrid grid, char floor) {
    Map<Character, List<Cell>> cells = new TreeMap<>();
    for (int index = 0; index < grid.cellCount(); index++) {
      if (isLetter(grid.get(index))) {
        cells.computeIfAbsent(grid.get(index), letter -> new ArrayList<>()).add(grid.cellAt(index));
      }
    }
    Pieces pieces = new Pieces(grid);
    cells.values().forEach(covered -> pieces.add(Body.covering(covered), floor));
    return pieces;
  }

  /** Returns one body for each cell that shows one of the {@code symbols}. */
  static Pieces single(CharGrid grid, String symbols, char floor) {
    Pieces pieces = new Pieces(grid);
    for (Cell cell : grid.where(symbols).cells()) {
      pieces.add(Body.at(cell), floor);
    }
    return pieces;
  }

  private void add(Body body, char floor) {
    bodies.add(body);
    body.cells().forEach(cell -> background[grid.indexOf(cell)] = floor);
  }

  /** Returns the rows and columns from a body's first cell to its last. */
  static Offset span(Body body) {
    return body.cells().get(body.cells().size() - 1).minus(body.cells().get(0));
  }

  static boolean isRectangle(Body body) {
    Cell first = body.cells().get(0);
    Offset span = span(body);
    return body.cells().size() == (span.rows() + 1L) * (span.columns() + 1)
        && body.cells().stream()
            .mapToInt(cell -> cell.column() - first.column())
            .allMatch(column -> column >= 0 && column <= span.columns());
  }

  List<Body> all() {
    return bodies;
  }

  List<Body> showing(char symbol) {
    return bodies.stream().filter(body -> symbolOf(body) == symbol).toList();
  }

  char symbolOf(Body body) {
    return grid.get(body.cells().get(0));
  }

  /** Returns the grid with the bodies where {@code now} has them. */
  CharGrid redrawn(Arrangement now) {
    char[] cells = background.clone();
    for (Body body : bodies) {
      for (Cell cell : now.cellsOf(body)) {
        cells[grid.indexOf(cell)] = symbolOf(body);
      }
    }
    return Drawing.gridOf(cells, grid.rows(), grid.columns());
  }
}
