package dev.solvekit.cli.groups.read;

import dev.solvekit.core.InputFormatException;
import java.util.regex.Pattern;

/** The comments above an edge list. A name may start with their marks too, so the command asks. */
final class Comments {
  private static final Pattern MARKED = Pattern.compile("(?s)\\s*(\"?(#|%|//).*)?");
  private static final Pattern PLAIN =
      Pattern.compile("(?s)\"?((#+|%|//+)(\\s.*)?|#\"?[,;|].*|%%.*)");

  private Comments() {}

  /** Returns whether {@code text} starts with a mark that stands alone, as few names do. */
  static boolean isPlainly(CharSequence text) {
    // Every row comes by here, so most must get no further than their first characters.
    return !text.isEmpty()
        && text.charAt(0) <= '/'
        && (text.length() == 1 || !Character.isLetterOrDigit(text.charAt(1)))
        && PLAIN.matcher(text).matches();
  }

  /** Refuses a plain comment, unless it fits the rows and a header or an option settles it. */
  static void insistOnNone(
      Lines lines, Sample sample, TableLayout layout, HeaderDetector.Mode mode) {
    boolean fits = sample.rows().stream()
        .skip(layout.headings().size())
        .allMatch(row -> layout.allowsWidth(row.width()));
    boolean isStatedHeader =
        mode == HeaderDetector.Mode.PRESENT && !sample.separator().isSpaces();
    if (!fits
        || !(layout.headerMayRecur() || isStatedHeader || mode == HeaderDetector.Mode.ABSENT)) {
      throw refuse(lines, "", fits ? ", or keep all with --no-header" : "");
    }
  }

  /** Returns the error for a file whose layout has {@code fault}, which comments may be behind. */
  static InputFormatException blame(Lines lines, InputFormatException fault) {
    String first = String.valueOf(lines.peek()).strip();
    String problem = fault.problem().replaceFirst("; [^;]*--skip-lines.*", "") + "; or ";
    return first.isEmpty() || !MARKED.matcher(first).matches()
        ? fault
        : refuse(lines, isPlainly(first) ? "" : problem, "");
  }

  private static InputFormatException refuse(Lines lines, String before, String after) {
    long first = lines.number();
    boolean hasSizeLine = String.valueOf(lines.peek()).startsWith("%%MatrixMarket");
    for (String line; (line = lines.peek()) != null && MARKED.matcher(line).matches(); ) {
      lines.skip();
    }
    long last = hasSizeLine ? lines.number() : lines.number() - 1;
    String which = last > first ? "lines " + first + " to " + last : "line " + first;
    return InputFormatException.at(
        first,
        1,
        before + which + " may be a comment or a preamble; pass over that with --skip-lines " + last
            + after);
  }
}
