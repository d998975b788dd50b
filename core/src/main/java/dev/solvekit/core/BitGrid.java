package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A mask: a grid whose cells are set or clear, such as the walls of a maze. Immutable; one bit a
 * cell.
 *
 * <pre>{@code
 * BitGrid walls = BitGrid.parse("#..\n..#");
 * boolean blocked = walls.get(1, 2); // true
 * }</pre>
 */
public final class BitGrid extends Grid {
  /** Says which cells to set. */
  @FunctionalInterface
  public interface CellTest {
    /** Returns whether {@code (row, column)} is set. */
    boolean test(int row, int column);
  }

  /** The cell with index {@code i} is bit {@code i % 64} of word {@code i / 64}. */
  private final long[] words;

  private BitGrid(int rows, int columns, long[] words) {
    super(rows, columns);
    this.words = words;
  }

  /** Returns the mask of the cells that pass {@code isSet}, asked once a cell in reading order. */
  public static BitGrid generate(int rows, int columns, CellTest isSet) {
    long[] words = new long[(checkSize(rows, columns) + Long.SIZE - 1) / Long.SIZE];
    for (int row = 0, index = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++, index++) {
        if (isSet.test(row, column)) {
          words[index >>> 6] |= 1L << index;
        }
      }
    }
    return new BitGrid(rows, columns, words);
  }

  /**
   * Reads one row a line, with {@code #} for a set cell and {@code .} for a clear one. Spaces and
   * blank lines are skipped.
   *
   * @throws InputFormatException if a row holds anything else or differs in length from the first
   */
  public static BitGrid parse(CharSequence text) {
    StringBuilder symbols = new StringBuilder();
    int columns = GridText.readRows(text, cursor -> symbols.append(readSymbol(cursor)));
    return generate(
        symbols.length() / columns,
        columns,
        (row, column) -> symbols.charAt(row * columns + column) == '#');
  }

  private static char readSymbol(TextCursor cursor) {
    if (cursor.peek() != '#' && cursor.peek() != '.') {
      throw cursor.expected("'#' or '.'");
    }
    return cursor.next();
  }

  /** Returns whether {@code (row, column)} is set. */
  public boolean get(int row, int column) {
    return bit(indexOf(row, column));
  }

  /** Returns whether {@code cell} is set. */
  public boolean get(Cell cell) {
    return bit(indexOf(cell));
  }

  /** Returns whether the cell that has {@code index} is set. */
  public boolean get(int index) {
    return bit(checkIndex(index, cellCount()));
  }

  private boolean bit(int index) {
    return (words[index >>> 6] & (1L << index)) != 0;
  }

  /** Returns the number of set cells. */
  public int count() {
    return Arrays.stream(words).mapToInt(Long::bitCount).sum();
  }

  /** Returns the set cells in reading order. */
  public List<Cell> cells() {
    return IntStream.range(0, cellCount())
        .filter(this::bit)
        .mapToObj(this::cellAt)
        .toList();
  }

  /** Returns the mask of the cells that are clear in this one. */
  public BitGrid complement() {
    return generate(rows(), columns(), (row, column) -> !get(row, column));
  }

  /** Returns the mask of the cells that are set in this one or in {@code other}, of its size. */
  public BitGrid or(BitGrid other) {
    checkSameSize(other);
    long[] either = new long[words.length];
    Arrays.setAll(either, word -> words[word] | other.words[word]);
    return new BitGrid(rows(), columns(), either);
  }

  /**
   * Returns a copy of the bits, for code that works on 64 cells at once. The cell with index
   * {@code i} is bit {@code i % 64} of word {@code i / 64}; the bits past the last cell are clear.
   */
  public long[] toWords() {
    return words.clone();
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return GridText.format(this, "", (text, index) -> text.append(bit(index) ? '#' : '.'));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BitGrid grid
        && rows() == grid.rows()
        && columns() == grid.columns()
        && Arrays.equals(words, grid.words);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(words) + columns();
  }

  @Override
  public String toString() {
    return format();
  }
}
