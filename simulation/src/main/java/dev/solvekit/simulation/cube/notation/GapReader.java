package dev.solvekit.simulation.cube.notation;

import dev.solvekit.core.internal.TextCursor;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves past what stands between moves: white space, pauses, comments and counts of moves. */
final class GapReader {
  private static final String COUNT = "\\d{1,9} ?(?:[fqhs]|(?i:[a-z]{1,3}tm|moves?|turns?))?\\*?";

  /** What solvers print after a solution: {@code (20f)}, {@code (18f*, 24q)}, {@code (9 HTM)}. */
  private static final Pattern COUNTS =
      Pattern.compile("\\(" + COUNT + "(?:[,/] ?" + COUNT + "){0,9}\\)");

  /** The one count that is also a move: {@code 2f} turns two layers at the front. */
  private static final Pattern COUNT_OR_MOVE = Pattern.compile("\\((\\d+)f\\)");

  private final String text;
  private final TextCursor cursor;

  GapReader(String text, TextCursor cursor) {
    this.text = text;
    this.cursor = cursor;
  }

  void skip(int movesSoFar) {
    for (int before = -1; cursor.index() > before && cursor.skipWhitespace(); ) {
      before = cursor.index();
      if (cursor.peek() == '.') {
        skipPause();
      } else if (text.startsWith("//", before)) {
        skipToLineEnd();
      } else if (text.startsWith("/*", before)) {
        skipBlockComment();
      } else if (cursor.peek() == '(') {
        skipCount(movesSoFar);
      }
    }
  }

  private void skipPause() {
    cursor.next();
    if (cursor.atDigit()) {
      throw cursor.expected("a space after a pause");
    }
  }

  private void skipToLineEnd() {
    while (!TextCursor.isLineEnd(cursor.peek())) {
      cursor.next();
    }
  }

  private void skipBlockComment() {
    int end = text.indexOf("*/", cursor.index() + 2);
    if (end < 0) {
      throw cursor.errorAt(cursor.index(), "this comment is never closed; expected */");
    }
    skipTo(end + 2);
  }

  private void skipCount(int movesSoFar) {
    Matcher counts = COUNTS.matcher(text).region(cursor.index(), text.length());
    if (!counts.lookingAt() || !endsWordAt(counts.end())) {
      return;
    }
    Matcher either = COUNT_OR_MOVE.matcher(counts.group());
    if (either.matches() && (Integer.parseInt(either.group(1)) != movesSoFar || goesOn(counts))) {
      throw cursor.errorAt(
          cursor.index(),
          counts.group() + " could be a move or a count of moves; write " + either.group(1)
              + "Fw for the move, or drop the count");
    }
    skipTo(counts.end());
  }

  private boolean endsWordAt(int index) {
    return index == text.length()
        || TextCursor.isSpace(text.charAt(index))
        || "/\r\n".indexOf(text.charAt(index)) >= 0;
  }

  /** Returns whether more than a comment follows on the line. */
  private boolean goesOn(Matcher count) {
    TextCursor rest = new TextCursor(CharBuffer.wrap(text, count.end(), text.length()));
    return rest.skipSpaces() && rest.peek() != '/';
  }

  private void skipTo(int index) {
    while (cursor.index() < index) {
      cursor.next();
    }
  }
}
