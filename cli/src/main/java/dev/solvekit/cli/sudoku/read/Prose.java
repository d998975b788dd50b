package dev.solvekit.cli.sudoku.read;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a title, a statistic or a credit from a line of cells. */
final class Prose {
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
  private static final CharMatcher NUMERALS_AND_BLANKS = CharMatcher.anyOf("0123456789._");

  /** Our own answers hold a puzzle's place in a list, so they are not passed over. */
  private static final Set<String> ANSWERS = Set.of("invalid", "stopped", "no solution");

  /** The least number of cells in a row, of the sizes at which digits are letters. */
  private static final int NARROWEST_LETTER_ROW = 10;

  private Prose() {}

  /** Returns whether {@code content} has a word in it, and could be neither a row nor a puzzle. */
  static boolean is(ContentLine content, String givenSymbols) {
    String text = content.text();
    SheetRow sheetRow = content.sheetRow();
    String cells = sheetRow == null ? content.cells() : Fields.onlyCells(text);
    return WORD.matcher(text).find()
        && !ANSWERS.contains(text.strip())
        && (sheetRow == null || sheetRow.usedWidth() <= content.width() / 2)
        && !couldBeCells(
            CharMatcher.whitespace().removeFrom(cells), Ascii.toUpperCase(givenSymbols));
  }

  private static boolean couldBeCells(String cells, String givenSymbols) {
    String upper = Ascii.toUpperCase(cells);
    String letters = NUMERALS_AND_BLANKS.removeFrom(upper);
    boolean isOneCase = cells.equals(upper) || cells.equals(Ascii.toLowerCase(cells));
    if (2 * letters.length() < cells.length()) {
      return isOneCase || cells.length() > 2 * Variant.MAX_SIZE;
    }
    if (!givenSymbols.isEmpty()) {
      return CharMatcher.anyOf(givenSymbols).negate().countIn(letters) <= 1;
    }
    boolean isLetterRow = cells.length() >= NARROWEST_LETTER_ROW
        && letters.chars().distinct().count() >= letters.length() - 1
        && letters.chars().allMatch(letter -> letter <= 'A' + cells.length());
    return isLetterRow
        || (isOneCase && cells.length() >= NARROWEST_LETTER_ROW * NARROWEST_LETTER_ROW);
  }
}
