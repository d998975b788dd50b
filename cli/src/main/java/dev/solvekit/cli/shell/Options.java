package dev.solvekit.cli.shell;

import java.util.Arrays;
import java.util.Optional;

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

  /**
   * Returns a message if the JVM could not decode one of the arguments. It goes by the locale, and
   * puts U+FFFD for each byte that it does not know, so that a name would match nothing.
   */
  public static Optional<String> lostToTheLocale(String... arguments) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    return Arrays.stream(arguments)
        .filter(argument -> argument.indexOf('\uFFFD') >= 0 && !encoding.equals("UTF-8"))
        .findFirst()
        .map(argument -> "solvekit: the argument '" + argument.replace('\uFFFD', '?')
            + "' has characters that the locale's encoding, " + encoding
            + ", lacks; run with a UTF-8 locale, such as LC_ALL=C.UTF-8");
  }
}
