package dev.solvekit.cli.shell;

/** Checks on the values of options. */
public final class Options {
  private Options() {}

  /** Returns {@code value}, or ends the command if it is outside {@code min} to {@code max}. */
  public static long inRange(String option, long value, long min, long max) {
    if (value < min || value > max) {
      String range = max == Long.MAX_VALUE ? min + " or more" : "from " + min + " to " + max;
      throw CommandFailure.usage(option + " must be " + range + ", not " + value);
    }
    return value;
  }
}
