package dev.solvekit.cli.sudoku.read;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.sudoku.read.Fields.Span;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads blanks that are not written {@code .}, {@code 0} or {@code _}. Such a symbol is a blank
 * where it and the digits make up exactly a row or a grid; anywhere else it is a frame or a slip.
 */
final class Blanks {
  private static final CharMatcher COMMON = CharMatcher.anyOf("xX-*?");
  private static final CharMatcher SMALL_DIGITS = CharMatcher.inRange('1', '9');
  private static final CharMatcher LARGE_DIGITS = CharMatcher.inRange('0', '9')
      .or(CharMatcher.inRange('A', 'P'))
      .or(CharMatcher.inRange('a', 'p'));
  private static final Set<Integer> SMALL_LENGTHS = Set.of(4, 6, 9, 36, 64, 81);
  private static final Set<Integer> LARGE_LENGTHS = Set.of(16, 144, 256, 625);

  private final CharMatcher blanks;
  private final boolean isGiven;
  private final OptionalInt size;
  private final CharMatcher givenDigits;

  Blanks(@Nullable Character given, OptionalInt size, String givenSymbols) {
    this.givenDigits = CharMatcher.anyOf(givenSymbols);
    this.blanks = given == null ? COMMON.and(givenDigits.negate()) : CharMatcher.is(given);
    this.isGiven = given != null;
    this.size = size;
  }

  /** Returns {@code text} with a dot for each such blank. */
  String toDots(String text) {
    if (fills(text) && !couldBeRule(text)) {
      return blanks.replaceFrom(text, '.');
    }
    StringBuilder dotted = new StringBuilder(text);
    for (Span span : Fields.words(text)) {
      String word = span.of(text);
      if (word.length() > Variant.MAX_SIZE && fills(word) && !couldBeRule(word)) {
        dotted.replace(span.start(), span.end(), blanks.replaceFrom(word, '.'));
      }
    }
    return dotted.toString();
  }

  /** Returns whether {@code text} is as much a row without clues as a line of a frame. */
  boolean couldBeRule(String text) {
    return !isGiven && Fields.countCells(text, 0, text.length()) == 0 && fills(text);
  }

  private boolean fills(String text) {
    String symbols = Fields.withoutSeparators(text);
    int first = blanks.indexIn(symbols);
    if (first < 0) {
      return false;
    }
    int length = symbols.length();
    boolean isLarge =
        size.isPresent() ? size.getAsInt() > Variant.CLASSIC_SIZE : LARGE_LENGTHS.contains(length);
    boolean fits = size.isPresent()
        ? length == size.getAsInt() || length == size.getAsInt() * size.getAsInt()
        : isLarge || SMALL_LENGTHS.contains(length);
    return fits
        && (isLarge ? LARGE_DIGITS : SMALL_DIGITS)
            .or(givenDigits)
            .or(CharMatcher.is(symbols.charAt(first)))
            .matchesAllOf(symbols);
  }
}
