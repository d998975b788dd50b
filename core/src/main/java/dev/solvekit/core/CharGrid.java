package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.primitives.Chars;
import dev.solvekit.core.bits.Words;
import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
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
   * Returns a grid with these rows, which must be of one length. Each {@code char} is a cell, a
   * space too.
   *
   * @throws IllegalArgumentException if a row holds a line break, as a careless split leaves one
   */
  public static CharGrid copyOf(List<String> rows) {
    String[] lines = rows.toArray(String[]::new);
    for (int row = 0; row < lines.length; row++) {
      checkArgument(
          lines[row].indexOf('\n') < 0 && lines[row].indexOf('\r') < 0,
          "row %s holds a line break",
          row);
    }
    return new CharGrid(
        commonLength(lines.length, row -> lines[row].length()), String.join("", lines));
  }

  /** Returns a grid with a copy of these rows, as {@link #copyOf(List)} does. */
  public static CharGrid copyOf(char[][] rows) {
    return copyOf(Arrays.stream(rows).map(String::new).toList());
  }

  /** Returns the grid of {@code symbolAt(row, column)}, asked once a cell in reading order. */
  public static CharGrid generate(int rows, int columns, IntBinaryOperator symbolAt) {
    StringBuilder symbols = new StringBuilder(checkSize(rows, columns));
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        symbols.append(Chars.checkedCast(symbolAt.applyAsInt(row, column)));
      }
    }
    return new CharGrid(columns, symbols.toString());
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
    return where(String.valueOf(symbol)).cells();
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
    // As bytes, eight symbols are compared at once. One that no byte holds becomes '?'.
    byte[] bytes = symbols.getBytes(ISO_8859_1);
    if (bytes.length < cellCount() || anyOf.chars().anyMatch(c -> c == '?' || c > 0xFF)) {
      return BitGrid.generate(
          rows(), columns(), (row, column) -> anyOf.indexOf(get(row, column)) >= 0);
    }
    long[] words = Words.forBits(cellCount());
    for (byte symbol : anyOf.getBytes(ISO_8859_1)) {
      Words.setWhereEqual(words, bytes, symbol);
    }
    return new BitGrid(rows(), columns(), words);
  }

  /** Returns the grid of the number that {@code valueOf} gives each symbol. */
  public IntGrid map(IntUnaryOperator valueOf) {
    int[] values = new int[cellCount()];
    for (int index = 0; index < values.length; index++) {
      values[index] = valueOf.applyAsInt(symbols.charAt(index));
    }
    return new IntGrid(rows(), columns(), values);
  }

  /**
   * Returns the digits {@code 0} to {@code 9} as numbers.
   *
   * @throws IllegalArgumentException if a cell shows anything else
   */
  public IntGrid digits() {
    int[] values = new int[cellCount()];
    for (int index = 0; index < values.length; index++) {
      values[index] = symbols.charAt(index) - '0';
      if (values[index] < 0 || values[index] > 9) {
        throw new IllegalArgumentException(
            "expected a digit at " + cellAt(index) + ", not '" + get(index) + "'");
      }
    }
    return new IntGrid(rows(), columns(), values);
  }

  /** Returns a copy with one cell changed. To change many, use {@link #toBuilder}. */
  public CharGrid with(Cell cell, char value) {
    return toBuilder().set(cell, value).build();
  }

  /** Returns a copy that can be changed. */
  public Builder toBuilder() {
    return new Builder(this);
  }

  /** Returns this grid turned clockwise, or the other way for a negative number. */
  public CharGrid rotateClockwise(int quarterTurns) {
    return transformed(GridTransform.rotateClockwise(this, quarterTurns), ' ');
  }

  /** Returns this grid with its rows as columns. */
  public CharGrid transpose() {
    return transformed(GridTransform.transpose(this), ' ');
  }

  /** Returns this grid with its last row first. */
  public CharGrid flipUpDown() {
    return transformed(GridTransform.flipUpDown(this), ' ');
  }

  /** Returns this grid with its last column first. */
  public CharGrid flipLeftRight() {
    return transformed(GridTransform.flipLeftRight(this), ' ');
  }

  /** Returns a part of this grid. */
  public CharGrid crop(Bounds bounds) {
    return transformed(GridTransform.crop(this, bounds), ' ');
  }

  /** Returns this grid with {@code margin} cells of {@code fill} added on each side. */
  public CharGrid pad(int margin, char fill) {
    return transformed(GridTransform.pad(this, margin), fill);
  }

  /**
   * Returns this grid moved by {@code offset}. What leaves it is lost, and {@code fill} comes in.
   */
  public CharGrid shift(Offset offset, char fill) {
    return transformed(GridTransform.shift(this, offset), fill);
  }

  private CharGrid transformed(GridTransform transform, char fill) {
    return generate(transform.rows(), transform.columns(), transform.values(this::get, fill));
  }

  /** Returns one row a line, which {@link #parse} reads if all symbols are visible. */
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

  /** A grid that is being changed. Not thread-safe. */
  public static final class Builder {
    private final Grid shape;
    private final char[] symbols;

    private Builder(CharGrid original) {
      shape = original;
      symbols = original.symbols.toCharArray();
    }

    /** Returns what {@code (row, column)} holds now. */
    public char get(int row, int column) {
      return symbols[shape.indexOf(row, column)];
    }

    /** Changes {@code (row, column)}. */
    public Builder set(int row, int column, char value) {
      symbols[shape.indexOf(row, column)] = value;
      return this;
    }

    /** Changes {@code cell}. */
    public Builder set(Cell cell, char value) {
      return set(cell.row(), cell.column(), value);
    }

    /** Returns the grid as it is now. Later changes do not reach it. */
    public CharGrid build() {
      return new CharGrid(shape.columns(), new String(symbols));
    }
  }
}
