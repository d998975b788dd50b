package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A board drawn in text, one symbol a cell. Immutable; one or two bytes a cell, and each search for
 * a symbol scans them all.
 *
 * <pre>{@code
 * CharGrid level = CharGrid.parse("""
 *     #####
 *     #R.O#
 *     #####""");
 * BitGrid walls = level.where("#");
 * Cell red = level.cellOf('R'); // (1, 1)
 * }</pre>
 */
public final class CharGrid extends Grid {
  private final String symbols;

  private CharGrid(int columns, String symbols) {
    super(symbols.length() / columns, columns);
    this.symbols = symbols;
  }

  /**
   * Reads one row a line. Spaces and blank lines are skipped, so draw an empty cell with a symbol
   * such as {@code .}.
   *
   * @throws InputFormatException if a row differs in length from the first, rows are spaced into
   *     unlike groups, or a symbol is invisible or needs two {@code char}s
   */
  public static CharGrid parse(CharSequence text) {
    StringBuilder symbols = new StringBuilder();
    int columns = GridText.readRows(text, cursor -> symbols.append(readSymbol(cursor)));
    return new CharGrid(columns, symbols.toString());
  }

  private static char readSymbol(TextCursor cursor) {
    if (!TextCursor.isVisible(cursor.peek())) {
      throw cursor.expected("a visible symbol of one char");
    }
    return cursor.next();
  }

  /** Returns the symbol at {@code (row, column)}. */
  public char get(int row, int column) {
    return symbols.charAt(indexOf(row, column));
  }

  /** Returns the symbol at {@code cell}. */
  public char get(Cell cell) {
    return symbols.charAt(indexOf(cell));
  }

  /** Returns the symbol of the cell that has {@code index}. */
  public char get(int index) {
    return symbols.charAt(checkIndex(index, symbols.length()));
  }

  /** Returns the cells that show {@code symbol}, in reading order. */
  public List<Cell> cellsOf(char symbol) {
    return IntStream.range(0, cellCount())
        .filter(index -> symbols.charAt(index) == symbol)
        .mapToObj(this::cellAt)
        .toList();
  }

  /**
   * Returns the one cell that shows {@code symbol}.
   *
   * @throws IllegalArgumentException if none does, or several
   */
  public Cell cellOf(char symbol) {
    int first = symbols.indexOf(symbol);
    if (first < 0) {
      throw new IllegalArgumentException("the grid has no '" + symbol + "'");
    }
    int second = symbols.indexOf(symbol, first + 1);
    if (second >= 0) {
      throw new IllegalArgumentException(
          "the grid has '" + symbol + "' at both " + cellAt(first) + " and " + cellAt(second));
    }
    return cellAt(first);
  }

  /** Returns the mask of the cells that show any of the symbols in {@code anyOf}. */
  public BitGrid where(String anyOf) {
    return BitGrid.generate(
        rows(), columns(), (row, column) -> anyOf.indexOf(get(row, column)) >= 0);
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return GridText.format(this, "", (text, index) -> text.append(symbols.charAt(index)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CharGrid grid
        && columns() == grid.columns()
        && symbols.equals(grid.symbols);
  }

  @Override
  public int hashCode() {
    return 31 * symbols.hashCode() + columns();
  }

  @Override
  public String toString() {
    return format();
  }
}
