package dev.solvekit.cli.text;

import com.google.common.base.Ascii;
import dev.solvekit.core.InputFormatException;

/** A word of a file, with the line and column at which it starts. */
public record Token(String text, long line, long column) {
  private static final int MAX_QUOTED = 40;

  /** Returns an error at this token. */
  public InputFormatException error(String problem) {
    return errorAt(0, problem);
  }

  /** Returns an error at the {@code char} of this token that has {@code index}. */
  public InputFormatException errorAt(int index, String problem) {
    return InputFormatException.at(line, column + text.codePointCount(0, index), problem);
  }

  /** Returns the error "expected {@code what}, found" this token. */
  public InputFormatException isNot(String what) {
    return error("expected " + what + ", found " + quoted());
  }

  /** Returns the text in quotes, shortened if it is long. */
  public String quoted() {
    return "'" + Ascii.truncate(text, MAX_QUOTED, "...") + "'";
  }

  /** Returns the number that this token spells in ASCII digits, if it is in range. */
  public long toNumber(String what, long min, long max) {
    long value;
    try {
      value = Long.parseLong(text);
    } catch (NumberFormatException noLong) {
      throw isNot(text.matches("[-+]?[0-9]+") ? inRange(what, min, max) : what);
    }
    if (text.chars().anyMatch(c -> c >= 0x80)) {
      throw isNot(what);
    }
    if (value < min || value > max) {
      throw isNot(inRange(what, min, max));
    }
    return value;
  }

  private static String inRange(String what, long min, long max) {
    return what + " from " + min + " to " + max;
  }
}
