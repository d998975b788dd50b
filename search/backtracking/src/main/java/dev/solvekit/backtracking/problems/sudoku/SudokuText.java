package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.solvekit.core.internal.TextCursor;
import java.util.Optional;

/** Reads and writes a grid as one symbol a cell. */
final class SudokuText {
  static final String USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

  private static final String BLANKS = ".0_";
  private static final String FRAME = "|-+*";
  private static final String CLASSIC_SYMBOLS = "123456789";
  private static final int CLASSIC_CELLS = 81;
  private static final int LARGEST_NUMERAL = 9;

  // The two characters before '0', counted from it.
  private static final int DOT = '.' - '0';
  private static final int SLASH = '/' - '0';

  private SudokuText() {}

  static SudokuGrid parse(CharSequence text) {
    return plainClassic(text).orElseGet(() -> parseAnySize(text));
  }

  /** Reads the commonest form, 81 digits and dots, in less time than an easy puzzle takes. */
  private static Optional<SudokuGrid> plainClassic(CharSequence text) {
    if (text.length() != CLASSIC_CELLS) {
      return Optional.empty();
    }
    byte[] digits = new byte[CLASSIC_CELLS];
    for (int index = 0; index < digits.length; index++) {
      int value = text.charAt(index) - '0';
      if ((char) (value - DOT) > LARGEST_NUMERAL - DOT || value == SLASH) {
        return Optional.empty();
      }
      digits[index] = (byte) (value & ~(value >> 31)); // 0 if negative, with no branch to guess.
    }
    return Optional.of(new SudokuGrid(SudokuLayout.classic(), digits));
  }

  private static SudokuGrid parseAnySize(CharSequence text) {
    SudokuLayout layout = SudokuLayout.ofSize(sizeOf(text));
    SudokuGrid grid = read(text, USUAL_SYMBOLS.substring(0, layout.size()), layout);
    if (layout.size() > LARGEST_NUMERAL) {
      refuseAmbiguousZero(text, grid);
    }
    return grid;
  }

  static SudokuGrid parse(CharSequence text, String symbols) {
    checkSymbols(symbols);
    Optional<SudokuGrid> plain =
        symbols.equals(CLASSIC_SYMBOLS) ? plainClassic(text) : Optional.empty();
    return plain.orElseGet(() -> read(text, symbols, SudokuLayout.ofSize(symbols.length())));
  }

  static String format(SudokuGrid grid, String symbols) {
    byte[] digits = grid.digits();
    char[] line = new char[digits.length];
    for (int index = 0; index < line.length; index++) {
      line[index] = digits[index] == 0 ? '.' : symbols.charAt(digits[index] - 1);
    }
    return new String(line);
  }

  static void checkSymbols(String symbols, int size) {
    checkSymbols(symbols);
    checkArgument(
        symbols.length() == size, "'%s' is not %s symbols, one for each digit", symbols, size);
  }

  private static void checkSymbols(String symbols) {
    for (int i = 0; i < symbols.length(); i++) {
      char symbol = symbols.charAt(i);
      checkArgument(
          Character.isLetterOrDigit(symbol) && symbols.indexOf(symbol) == i,
          "the symbols must be different letters and numerals, unlike '%s' in '%s'",
          symbol,
          symbols);
    }
  }

  private static int sizeOf(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    int cells = 0;
    for (; skipToCell(cursor); cells++) {
      if (!Character.isLetterOrDigit(cursor.peek()) && BLANKS.indexOf(cursor.peek()) < 0) {
        throw cursor.expected("a digit or '.'");
      }
      cursor.next();
    }
    int size = (int) Math.sqrt(cells);
    if (size * size != cells || size == 0 || size > SudokuLayout.MAX_SIZE) {
      throw cursor.errorAt(
          cursor.index(),
          "expected 81 cells, or those of another square up to 25 x 25, found " + cells);
    }
    return size;
  }

  private static SudokuGrid read(CharSequence text, String symbols, SudokuLayout layout) {
    TextCursor cursor = new TextCursor(text);
    byte[] digits = new byte[layout.cellCount()];
    for (int index = 0; index < digits.length; index++) {
      if (!skipToCell(cursor)) {
        throw cursor.errorAt(
            cursor.index(), "expected " + digits.length + " cells, found " + index);
      }
      digits[index] = (byte) readDigit(cursor, symbols);
    }
    if (skipToCell(cursor)) {
      throw cursor.expected("the grid to end after " + digits.length + " cells");
    }
    return new SudokuGrid(layout, digits);
  }

  private static int readDigit(TextCursor cursor, String symbols) {
    char symbol = cursor.peek();
    int digit = symbols.indexOf(symbol) + 1;
    if (digit == 0 && BLANKS.indexOf(symbol) < 0) {
      digit = symbols.indexOf(Ascii.toUpperCase(symbol)) + 1;
      if (digit == 0) {
        throw cursor.expected("one of " + symbols + " or '.'");
      }
    }
    cursor.next();
    return digit;
  }

  private static boolean skipToCell(TextCursor cursor) {
    // Frames and white space lie outside this range, in which nearly all cells lie.
    while (cursor.peek() < '.' || cursor.peek() > 'z') {
      if (!cursor.skipWhitespace()) {
        return false;
      }
      if (FRAME.indexOf(cursor.peek()) < 0) {
        break;
      }
      cursor.next();
    }
    return true;
  }

  /** Only its highest digit shows that a large grid is not written from 0. */
  private static void refuseAmbiguousZero(CharSequence text, SudokuGrid grid) {
    int zero = text.toString().indexOf('0');
    String usual = USUAL_SYMBOLS.substring(0, grid.size());
    char highest = usual.charAt(grid.size() - 1);
    if (zero >= 0 && grid.format().indexOf(highest) < 0) {
      throw new TextCursor(text)
          .errorAt(
              zero,
              "'0' could be a blank or a digit, as there is no '" + highest
                  + "'; name the symbols, " + usual + " or 0"
                  + usual.substring(0, grid.size() - 1));
    }
  }
}
