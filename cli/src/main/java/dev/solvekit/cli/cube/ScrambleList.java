package dev.solvekit.cli.cube;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file with one scramble or cube a line, as people and timers write it. Comments, and a timer's
 * numbers, times and dates, are overwritten with spaces, so that messages keep their columns.
 */
public final class ScrambleList implements PuzzleBatch.Jobs {
  private static final Pattern COMMENT = Pattern.compile("//|/\\*|(?<!\\S)#(?!\\d)");

  /** {@code 12.34}, {@code 1:02.34+}, {@code (9.87)}, {@code DNF(12.34)}, {@code 9.87[note]}. */
  private static final String TIME =
      "\\(?(?:DN[FS](?:\\([\\d:.,]+\\))?|\\d+(?::\\d\\d){0,2}[.,]\\d+\\+?)\\)?(?:\\[[^]]*])?";

  /** {@code 1.}, {@code 1)}, {@code 1:} or {@code #1}, a time, or both. */
  private static final Pattern LABEL =
      Pattern.compile("\\s*+(?:(?:#\\d+[.):]?|\\d+[.):])\\s++)?(?:" + TIME + "\\s)?");

  private static final Pattern DATE = Pattern.compile("\\s@\\d{4}-\\d\\d-\\d\\d[\\d:\\s]*+$");

  /** A line with as many {@code #} as a 2x2 cube has facelets of one colour may be facelets. */
  private static final int LEAST_FACELETS = 4;

  private final InputFile input;
  private final Function<Line, String> answer;

  /** What to throw if the file ends inside the block comment that is open; null if none is. */
  private @Nullable InputFormatException unclosed;

  /** Gives a job for each line that holds more than a comment. */
  public ScrambleList(InputFile input, Function<Line, String> answer) {
    this.input = input;
    this.answer = answer;
  }

  @Override
  public PuzzleBatch.@Nullable Job next() {
    for (Line whole; (whole = input.nextLine()) != null; ) {
      StringBuilder text = withoutComments(whole);
      if (!text.toString().isBlank()) {
        blankFirst(DATE, text);
        blankFirst(LABEL, text);
        Line line = new Line(whole.number(), text.toString());
        return new PuzzleBatch.Job(line.number(), () -> answer.apply(line));
      }
    }
    if (unclosed != null) {
      throw unclosed;
    }
    return null;
  }

  private StringBuilder withoutComments(Line line) {
    StringBuilder text = new StringBuilder(line.text());
    Matcher comment = COMMENT.matcher(line.text());
    int at = unclosed == null ? 0 : blankBlock(text, 0, 0);
    while (comment.find(at)) {
      if (comment.group().equals("/*")) {
        unclosed = line.errorAt(comment.start(), "this comment is never closed; expected */");
        at = blankBlock(text, comment.start(), comment.end());
      } else if (comment.group().equals("#") && isColour('#', line.text())) {
        at = comment.end();
      } else {
        text.setLength(comment.start());
        break;
      }
    }
    return text;
  }

  private static boolean isColour(char symbol, String text) {
    int count = CharMatcher.is(symbol).countIn(text);
    return count >= LEAST_FACELETS
        && 6 * count == CharMatcher.whitespace().negate().countIn(text);
  }

  /** Blanks a block comment to its end or that of the line, and returns where that is. */
  private int blankBlock(StringBuilder text, int start, int inside) {
    int close = text.indexOf("*/", inside);
    if (close >= 0) {
      unclosed = null;
    }
    return blank(text, start, close < 0 ? text.length() : close + 2);
  }

  private static void blankFirst(Pattern pattern, StringBuilder text) {
    Matcher found = pattern.matcher(text);
    if (found.find()) {
      blank(text, found.start(), found.end());
    }
  }

  private static int blank(StringBuilder text, int start, int end) {
    for (int i = start; i < end; i++) {
      text.setCharAt(i, ' ');
    }
    return end;
  }
}
