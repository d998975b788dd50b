package dev.solvekit.cli.groups.read;

/** Pieces of messages. */
public final class Messages {
  private static final int MAX_QUOTED = 60;

  private Messages() {}

  /** Returns text of the user's between quotes, short and on one line. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    text.codePoints()
        .limit(MAX_QUOTED)
        .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return quoted + (text.codePointCount(0, text.length()) > MAX_QUOTED ? "...'" : "'");
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
