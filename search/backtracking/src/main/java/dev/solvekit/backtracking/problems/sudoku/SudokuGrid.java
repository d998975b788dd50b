package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.backtracking.sudoku.solve.Puzzle;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Digits and blanks on a {@link SudokuLayout}: a puzzle, a solution, or a player's attempt, whose
 * digits may clash.
 *
 * <pre>{@code
 * SudokuGrid grid = SudokuGrid.parse("1... .... ..3. ....").with(Cell.of(0, 3), 1);
 * SudokuGrid.Conflict clash = grid.conflicts().get(0); // (0, 0) and (0, 3) both hold 1
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class SudokuGrid {
  /** Two cells of one unit that hold the same digit; {@code first} is earlier in reading order. */
  public record Conflict(Cell first, Cell second, int digit) {}

  private final SudokuLayout layout;
  private final byte[] digits;

  /** Keeps {@code digits}, which are in reading order. */
  SudokuGrid(SudokuLayout layout, byte[] digits) {
    this.layout = layout;
    this.digits = digits;
  }

  /** Returns the grid with every cell blank. */
  public static SudokuGrid empty(SudokuLayout layout) {
    return new SudokuGrid(layout, new byte[layout.cellCount()]);
  }

  /**
   * Returns the grid of these digits, with 0 for a blank, on the {@linkplain SudokuLayout#ofSize
   * usual layout} of its size.
   *
   * @throws IllegalArgumentException if it is not square, or a number is no digit of that size
   */
  public static SudokuGrid of(IntGrid digits) {
    checkArgument(
        digits.rows() == digits.columns(),
        "the grid is %s x %s, not square",
        digits.rows(),
        digits.columns());
    SudokuGrid grid = empty(SudokuLayout.ofSize(digits.rows()));
    for (int index = 0; index < grid.digits.length; index++) {
      grid.digits[index] = grid.checkDigit(index, digits.get(index));
    }
    return grid;
  }

  /**
   * Reads the cells in reading order: {@code 1} to {@code 9} and then letters for digits, and
   * {@code .}, {@code 0} or {@code _} for a blank. White space and the frame symbols {@code |-+*}
   * are skipped. The number of cells gives the size, and the size the
   * {@linkplain SudokuLayout#ofSize usual layout}.
   *
   * @throws InputFormatException if the text is anything else; or if it is larger than 9×9 and has
   *     {@code 0} but not its highest digit, as {@code 0} may then be a digit
   */
  public static SudokuGrid parse(CharSequence text) {
    return SudokuText.parse(text);
  }

  /**
   * Reads a grid whose digits are written as {@code symbols}, such as {@code "0123456789ABCDEF"},
   * which also give its size. A blank is any of {@code .0_} that is not among them.
   *
   * @throws InputFormatException if the text is not such a grid
   */
  public static SudokuGrid parse(CharSequence text, String symbols) {
    return SudokuText.parse(text, symbols);
  }

  /** Returns the rules that this grid is played by. */
  public SudokuLayout layout() {
    return layout;
  }

  /** Returns the same digits under other rules of the same size. */
  public SudokuGrid withLayout(SudokuLayout layout) {
    checkArgument(
        layout.size() == size(), "the layout has size %s, but the grid %s", layout.size(), size());
    return new SudokuGrid(layout, digits);
  }

  /** Returns the number of rows, of columns and of digits. */
  public int size() {
    return layout.size();
  }

  /** Returns the digit at {@code (row, column)}, or 0 for a blank. */
  public int get(int row, int column) {
    return digits[layout.indexOf(row, column)];
  }

  /** Returns the digit at {@code cell}, or 0 for a blank. */
  public int get(Cell cell) {
    return get(cell.row(), cell.column());
  }

  /** Returns this grid with {@code digit} at {@code cell}; 0 blanks it. */
  public SudokuGrid with(Cell cell, int digit) {
    int index = layout.indexOf(cell.row(), cell.column());
    byte[] changed = digits.clone();
    changed[index] = checkDigit(index, digit);
    return new SudokuGrid(layout, changed);
  }

  /** Returns the number of cells that hold a digit. */
  public int filledCount() {
    int filled = 0;
    for (byte digit : digits) {
      filled += digit == 0 ? 0 : 1;
    }
    return filled;
  }

  /** Returns each pair of cells that clash, once, in reading order. */
  public List<Conflict> conflicts() {
    SortedSet<Conflict> found =
        new TreeSet<>(Comparator.comparing(Conflict::first).thenComparing(Conflict::second));
    for (int unit = 0; unit < layout.index().count(); unit++) {
      int[] cells = layout.index().cellsOf(unit);
      for (int later = 1; later < cells.length; later++) {
        int digit = digits[cells[later]];
        for (int earlier = 0; digit != 0 && earlier < later; earlier++) {
          if (digits[cells[earlier]] == digit) {
            found.add(
                new Conflict(layout.cellAt(cells[earlier]), layout.cellAt(cells[later]), digit));
          }
        }
      }
    }
    return List.copyOf(found);
  }

  /** Returns the digits as numbers, with 0 for a blank. */
  public IntGrid toIntGrid() {
    return IntGrid.generate(size(), size(), this::get);
  }

  /**
   * Returns the cells on one line, as {@link #parse(CharSequence)} reads them. The layout is no
   * part of the text: restore any but the usual boxes with {@link #withLayout}.
   */
  public String format() {
    return SudokuText.format(this, SudokuText.USUAL_SYMBOLS);
  }

  /** Returns the cells on one line, as {@link #parse(CharSequence, String)} reads them. */
  public String format(String symbols) {
    SudokuText.checkSymbols(symbols, size());
    return SudokuText.format(this, symbols);
  }

  /** Returns the digits in reading order. The caller must not change the array. */
  byte[] digits() {
    return digits;
  }

  Puzzle toPuzzle() {
    return new Puzzle(layout.index(), digits);
  }

  /** Returns a grid on the same layout that keeps {@code otherDigits}. */
  SudokuGrid withDigits(byte[] otherDigits) {
    return new SudokuGrid(layout, otherDigits);
  }

  /** Returns new marks, with every candidate that the digits leave. */
  Marks marks() {
    return new Marks(layout.index(), digits);
  }

  private byte checkDigit(int index, int digit) {
    if (digit < 0 || digit > size()) {
      throw new IllegalArgumentException("the digit at " + layout.cellAt(index)
          + " must be from 0 to " + size() + ", not " + digit);
    }
    return (byte) digit;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuGrid grid
        && Arrays.equals(digits, grid.digits)
        && layout.equals(grid.layout);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }

  @Override
  public String toString() {
    return format();
  }
}
