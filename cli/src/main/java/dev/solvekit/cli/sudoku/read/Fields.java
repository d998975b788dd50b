package dev.solvekit.cli.sudoku.read;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;

/** Ways to cut a line into fields that keep each field's place, for messages. */
final class Fields {
  /** The {@code char}s from {@code start} to before {@code end}. */
  record Span(int start, int end) {
    String of(String text) {
      return text.substring(start, end);
    }
  }

  /** What may stand between an id, a puzzle and a rating, or between cells. */
  private static final String SEPARATORS = " \t,;:|/\"'[]{}";

  private static final String FRAME = "-+*=";

  private Fields() {}

  private static boolean isSeparator(char c) {
    return !isPlainCell(c) && SEPARATORS.indexOf(c) >= 0;
  }

  /**
   * Whatever neither separates nor frames is a cell, so that a slip is reported and not skipped.
   */
  private static boolean isCell(char c) {
    return isPlainCell(c) || (c != '\n' && !isSeparator(c) && !isFrame(c));
  }

  private static boolean isFrame(char c) {
    return FRAME.indexOf(c) >= 0 || isBoxDrawing(c);
  }

  private static boolean isBoxDrawing(char c) {
    return Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c));
  }

  /** One test for dots and digits, which come in no order that a processor could guess. */
  private static boolean isPlainCell(char c) {
    return (char) (c - '.') <= '9' - '.' && c != '/';
  }

  /** Returns whether {@code text} is digits and dots alone, as most lines of a large file are. */
  static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isPlainCell(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  static int countCells(String text, int start, int end) {
    int cells = 0;
    for (int i = start; i < end; i++) {
      cells += isCell(text.charAt(i)) ? 1 : 0;
    }
    return cells;
  }

  /** Returns {@code text} less its separators and drawn lines. */
  static String withoutSeparators(String text) {
    return CharMatcher.forPredicate(c -> isSeparator(c) || isBoxDrawing(c)).removeFrom(text);
  }

  /** Returns {@code text} with a space for each symbol that is no cell. */
  static String onlyCells(String text) {
    char[] symbols = text.toCharArray();
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = isCell(symbols[i]) ? symbols[i] : ' ';
    }
    return new String(symbols);
  }

  /** Returns the runs between separators of any kind. */
  static List<Span> words(String text) {
    List<Span> words = new ArrayList<>();
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end == text.length() || isSeparator(text.charAt(end))) {
        if (end > start) {
          words.add(new Span(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }

  /** Returns the fields of a CSV record, without their quotes and the spaces around them. */
  static List<Span> columns(String text, char separator) {
    List<Span> columns = new ArrayList<>();
    boolean quoted = false;
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end == text.length() || (text.charAt(end) == separator && !quoted)) {
        columns.add(trim(text, start, end));
        start = end + 1;
      } else if (text.charAt(end) == '"') {
        quoted = !quoted;
      }
    }
    return columns;
  }

  /** A spreadsheet keeps digits as text with {@code '012} or {@code ="012"}. */
  private static Span trim(String text, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && " \t\"'=".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && " \t\"'".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return new Span(start, end);
  }
}
