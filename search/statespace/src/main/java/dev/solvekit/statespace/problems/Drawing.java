package dev.solvekit.statespace.problems;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.List;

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

  /** Says which symbols may be drawn. */
  interface Alphabet {
    boolean has(char symbol);
  }

  /** Reads rows that end in a line break or a {@code /}; {@code expected} names the alphabet. */
  static Drawing read(CharSequence text, Alphabet alphabet, String expected) {
    Drawing drawing = new Drawing(text);
    do {
      drawing.cursor.skipWhitespace();
      drawing.readRow(alphabet, expected);
    } while (drawing.cursor.skip('/') || !drawing.cursor.atEnd());
    return drawing;
  }

  private void readRow(Alphabet alphabet, String expected) {
    int first = count;
    while (cursor.skipSpaces() && cursor.peek() != '/') {
      if (!alphabet.has(cursor.peek())) {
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

  /** Takes a drawing of one row as rows of {@code width} cells. */
  void fold(int width) {
    columns = width;
  }

  /** Returns the symbols in reading order. */
  String symbols() {
    return new String(symbols, 0, count);
  }

  BitGrid where(char symbol) {
    return BitGrid.generate(
        rows(), columns, (row, column) -> symbols[row * columns + column] == symbol);
  }

  List<Cell> cellsOf(char symbol) {
    List<Cell> cells = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      if (symbols[index] == symbol) {
        cells.add(Cell.of(index / columns, index % columns));
      }
    }
    return cells;
  }

  /** Returns the cell of a symbol that must be drawn just once; {@code name} is for errors. */
  Cell onlyCellOf(char symbol, String name) {
    List<Cell> cells = cellsOf(symbol);
    if (cells.isEmpty()) {
      throw errorAtStart("expected one " + name + " '" + symbol + "', found none");
    }
    if (cells.size() > 1) {
      throw errorAt(cells.get(1), "expected one " + name + " '" + symbol + "', found a second");
    }
    return cells.get(0);
  }

  InputFormatException errorAt(Cell cell, String problem) {
    return cursor.errorAt(places[cell.row() * columns + cell.column()], problem);
  }

  InputFormatException errorAtStart(String problem) {
    return errorAt(Cell.of(0, 0), problem);
  }
}
