package dev.solvekit.statespace.problems;

import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import java.util.List;
import java.util.function.IntPredicate;

/** A board in text, one symbol a cell, which remembers where each symbol stood for its errors. */
final class Drawing {
  private final TextCursor cursor;
  private final char[] symbols;
  private final int[] places;
  private int count;
  private int columns;

  private Drawing(CharSequence text) {
    cursor = new TextCursor(text);
    symbols = new char[text.length()];
    places = new int[text.length()];
  }

  /** Reads rows that end in a line break or a {@code /}; {@code expected} names the alphabet. */
  static Drawing read(CharSequence text, IntPredicate alphabet, String expected) {
    Drawing drawing = new Drawing(text);
    do {
      drawing.cursor.skipWhitespace();
      drawing.readRow(alphabet, expected);
    } while (drawing.cursor.skip('/') || !drawing.cursor.atEnd());
    return drawing;
  }

  /** Returns the grid of {@code symbols}, which are in reading order. */
  static CharGrid gridOf(char[] symbols, int rows, int columns) {
    return CharGrid.generate(rows, columns, (row, column) -> symbols[row * columns + column]);
  }

  private void readRow(IntPredicate alphabet, String expected) {
    int first = count;
    while (cursor.skipSpaces() && cursor.peek() != '/') {
      if (!alphabet.test(cursor.peek())) {
        throw cursor.expected(expected);
      }
      if (first > 0 && count - first == columns) {
        throw cursor.expected("the row to end after " + columns + " cells, as the first does");
      }
      places[count] = cursor.index();
      symbols[count++] = cursor.next();
    }
    if (count == first) {
      throw cursor.expected("a row of cells");
    }
    if (count - first < columns) {
      throw cursor.expected(columns + " cells in this row, as in the first");
    }
    columns = count - first;
  }

  int rows() {
    return count / columns;
  }

  int columns() {
    return columns;
  }

  /** Takes the symbols as rows of {@code width} cells. */
  void fold(int width) {
    columns = width;
  }

  void replace(char symbol, char replacement) {
    for (int index = 0; index < count; index++) {
      symbols[index] = symbols[index] == symbol ? replacement : symbols[index];
    }
  }

  CharGrid grid() {
    return gridOf(symbols, rows(), columns);
  }

  /** Returns the cells of a symbol that must be drawn; {@code name} is for errors. */
  List<Cell> requiredCellsOf(char symbol, String name) {
    List<Cell> cells = grid().cellsOf(symbol);
    if (cells.isEmpty()) {
      throw errorAt(Cell.of(0, 0), "expected one " + name + " '" + symbol + "', found none");
    }
    return cells;
  }

  /** Returns the cell of a symbol that must be drawn just once. */
  Cell onlyCellOf(char symbol, String name) {
    List<Cell> cells = requiredCellsOf(symbol, name);
    if (cells.size() > 1) {
      throw errorAt(cells.get(1), "expected one " + name + " '" + symbol + "', found a second");
    }
    return cells.get(0);
  }

  InputFormatException errorAt(Cell cell, String problem) {
    return cursor.errorAt(places[cell.row() * columns + cell.column()], problem);
  }

  InputFormatException errorAtEnd(String problem) {
    return cursor.errorAt(places[count - 1] + 1, problem);
  }
}
