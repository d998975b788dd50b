package dev.solvekit.cli.groups.read;

import java.util.Locale;

/** Reads a score: a decimal number as programs and spreadsheets write it. */
final class Scores {
  private Scores() {}

  /** Returns the number that {@code text} spells, or NaN if it spells none, or two. */
  static double parse(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c < '0' || c > '9') && ".eE+-".indexOf(c) < 0) {
        return parseUnusual(text);
      }
    }
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException noNumber) {
      return Double.NaN;
    }
  }

  private static double parseUnusual(String text) {
    if (text.toLowerCase(Locale.ROOT).matches("[-+]?inf(inity)?")) {
      return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    // In 1,234 the comma may as well stand for thousands.
    boolean hasDecimalComma = text.contains(",") && !text.matches("[-+]?[1-9]\\d{0,2},\\d{3}");
    return hasDecimalComma ? parse(text.replace(',', '.')) : Double.NaN;
  }
}
