package dev.solvekit.cli.groups.read;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Locale;

/**
 * Which spellings are one name. It holds alike for fields and for the names that options give.
 *
 * @param folds whether case and Unicode form are ignored
 * @param dropsZeroFractions whether {@code 12.0} is {@code 12}
 */
record Spelling(boolean folds, boolean dropsZeroFractions) {
  private static final int DOTLESS_I = 'ı';

  /** Returns the one spelling of {@code text}, trimmed. */
  String of(String text) {
    FieldView field = new FieldView();
    field.set(FieldView.BLANK.trimFrom(text));
    foldCase(field);
    dropZeroFraction(field, 0);
    return field.toString();
  }

  void foldCase(FieldView field) {
    if (folds) {
      field.set(fold(field.toString()));
    }
  }

  /** Shortens a field whose value, which begins at {@code start}, is such as {@code 12.0}. */
  void dropZeroFraction(FieldView field, int start) {
    if (dropsZeroFractions) {
      field.shorten(lengthWithoutZeroFraction(field, start));
    }
  }

  /**
   * Returns where the point stands if {@code name} is an integer, a point and zeros from
   * {@code start} on, as a column of floats is saved. Otherwise returns its length.
   */
  static int lengthWithoutZeroFraction(CharSequence name, int start) {
    int length = name.length();
    int point = length - 1;
    while (point > start && name.charAt(point) == '0') {
      point--;
    }
    if (point <= start || point == length - 1 || name.charAt(point) != '.') {
      return length;
    }
    int digits = name.charAt(start) == '-' || name.charAt(start) == '+' ? start + 1 : start;
    return isDigits(name, digits, point) ? point : length;
  }

  /** Returns whether there are one or more characters in the range, and all are ASCII digits. */
  static boolean isDigits(CharSequence text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return from < to;
  }

  /**
   * Returns the composed lower case that all spellings of {@code name} share. Compatibility forms
   * stay apart: x² is not x2.
   */
  static String fold(String name) {
    if (CharMatcher.ascii().matchesAllOf(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    StringBuilder folded = new StringBuilder();
    Normalizer.normalize(name, Normalizer.Form.NFD).codePoints().forEach(c -> {
      if (c != DOTLESS_I && (Character.isLowerCase(c) || Character.isUpperCase(c))) {
        // By way of capitals, ß meets ss and ς meets σ; but ı, a letter of its own, would meet i.
        String capitals = Character.toString(Character.toLowerCase(c)).toUpperCase(Locale.ROOT);
        capitals.codePoints().map(Character::toLowerCase).forEach(folded::appendCodePoint);
      } else {
        folded.appendCodePoint(Character.toLowerCase(c));
      }
    });
    return Normalizer.normalize(folded, Normalizer.Form.NFC);
  }
}
