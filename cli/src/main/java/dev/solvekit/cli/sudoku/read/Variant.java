package dev.solvekit.cli.sudoku.read;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.math.IntMath;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.InputFormatException;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rules and symbols that the options ask for. What they leave open is taken from each puzzle.
 * Thread-safe.
 */
public final class Variant {
  public static final int MAX_SIZE = 25;
  public static final int CLASSIC_SIZE = 9;
  static final int CLASSIC_CELLS = CLASSIC_SIZE * CLASSIC_SIZE;

  private static final String FROM_ZERO = "0123456789ABCDEFGHIJKLMNOP";
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";
  private static final CharMatcher DOTS = CharMatcher.anyOf("._");

  private final @Nullable SudokuLayout givenLayout;
  private final boolean diagonal;
  private final @Nullable String givenSymbols;
  private final Map<Integer, SudokuLayout> layouts = new ConcurrentHashMap<>();

  public Variant(
      @Nullable SudokuLayout givenLayout, boolean diagonal, @Nullable String givenSymbols) {
    this.givenLayout = givenLayout;
    this.diagonal = diagonal;
    this.givenSymbols = givenSymbols;
  }

  /** Returns whether a grid of {@code size} has boxes, and so is read without being announced. */
  static boolean isUsualSize(int size) {
    return size > 1 && size <= MAX_SIZE && !IntMath.isPrime(size);
  }

  /** Returns whether the options ask for nothing but the classic grid and its numerals. */
  public boolean isClassic() {
    return layout(size().orElse(CLASSIC_SIZE)).equals(SudokuLayout.classic())
        && symbols(CLASSIC_SIZE).equals("123456789");
  }

  /** Returns the size of every puzzle, if the options fix it. */
  public OptionalInt size() {
    return givenLayout == null ? OptionalInt.empty() : OptionalInt.of(givenLayout.size());
  }

  public SudokuLayout layout(int size) {
    return layouts.computeIfAbsent(size, unused -> {
      SudokuLayout plain = givenLayout == null ? SudokuLayout.ofSize(size) : givenLayout;
      return diagonal ? plain.withDiagonals() : plain;
    });
  }

  /** Returns the symbols that the options name, or none. */
  String givenSymbols() {
    return Strings.nullToEmpty(givenSymbols);
  }

  /** Returns the symbols to write in, where no puzzle shows others. */
  public String symbols(int size) {
    return givenSymbols == null ? FROM_ZERO.substring(1, size + 1) : givenSymbols;
  }

  public Puzzle parse(String text, long line) {
    int size = size().orElseGet(() -> sizeOf(text));
    String symbols =
        givenSymbols == null && size > CLASSIC_SIZE ? symbolsIn(text, size) : symbols(size);
    return new Puzzle(SudokuGrid.parse(text, symbols).withLayout(layout(size)), symbols, line);
  }

  /** A number of cells that fits no size is most likely a classic puzzle gone wrong. */
  private static int sizeOf(String text) {
    int cells = Fields.countCells(text, 0, text.length());
    int size = (int) Math.sqrt(cells);
    if (size * size == cells && isUsualSize(size)) {
      return size;
    }
    int nearest = (int) Math.round(Math.sqrt(cells));
    return nearest >= 12 && isUsualSize(nearest) ? nearest : CLASSIC_SIZE;
  }

  private String symbolsIn(String text, int size) {
    String upper = Ascii.toUpperCase(text);
    String fromOne = symbols(size);
    String symbols = fromOne;
    if (CharMatcher.anyOf(LETTERS.substring(size - CLASSIC_SIZE, size)).matchesAnyOf(upper)
        && CharMatcher.inRange('1', '9').matchesNoneOf(upper)) {
      symbols = LETTERS.substring(0, size);
    } else if (upper.indexOf('0') >= 0 && upper.indexOf(fromOne.charAt(size - 1)) < 0) {
      symbols = FROM_ZERO.substring(0, size);
      checkZeroIsADigit(text, symbols, fromOne);
    }
    boolean isLowerCase = !text.equals(upper) && text.equals(Ascii.toLowerCase(text));
    return isLowerCase ? Ascii.toLowerCase(symbols) : symbols;
  }

  /** It is if something else marks the blanks, or if that reading is a finished grid. */
  private static void checkZeroIsADigit(String text, String fromZero, String fromOne) {
    if (DOTS.matchesNoneOf(text)
        && !SudokuGrid.parse(text, fromZero).conflicts().isEmpty()) {
      throw InputFormatException.in(
          text,
          text.indexOf('0'),
          "'0' could be a blank or a digit; say which with --symbols " + fromOne + " or --symbols "
              + fromZero);
    }
  }
}
