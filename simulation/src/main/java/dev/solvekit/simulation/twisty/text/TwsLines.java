package dev.solvekit.simulation.twisty.text;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The lines of a {@code .tws} text that hold more than a comment, one at a time, as words. */
final class TwsLines {
  /** {@code index} is where the word starts in the text. */
  record Word(String text, int index) {}

  private final TextCursor cursor;
  private List<Word> line = List.of();

  TwsLines(CharSequence text) {
    cursor = new TextCursor(text);
    advance();
  }

  boolean atEnd() {
    return line.isEmpty();
  }

  /** Returns the first word of the next line; at the end, an empty one. */
  Word peek() {
    return atEnd() ? new Word("", cursor.index()) : line.get(0);
  }

  List<Word> next() {
    List<Word> taken = line;
    advance();
    return taken;
  }

  /** Takes a line that must have so many words; {@code form} shows them in the error. */
  List<Word> next(int words, String form) {
    if (line.size() != words) {
      throw error(
          line.size() > words ? line.get(words) : peek(), "expected a line of the form " + form);
    }
    return next();
  }

  private void advance() {
    line = new ArrayList<>();
    while (line.isEmpty() && cursor.skipWhitespace()) {
      while (cursor.skipSpaces() && cursor.peek() != '#') {
        line.add(readWord());
      }
      while (!TextCursor.isLineEnd(cursor.peek())) {
        cursor.next();
      }
    }
  }

  private Word readWord() {
    int start = cursor.index();
    StringBuilder word = new StringBuilder();
    while (cursor.peek() != '#' && !isGap(cursor.peek())) {
      word.append(cursor.next());
    }
    return new Word(word.toString(), start);
  }

  static boolean isGap(char c) {
    return TextCursor.isSpace(c) || TextCursor.isLineEnd(c);
  }

  InputFormatException error(Word word, String problem) {
    return cursor.errorAt(word.index, problem);
  }

  /** Runs a step that may refuse its arguments, and then blames {@code word}. */
  <T> T blaming(Word word, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException refused) {
      throw error(word, String.valueOf(refused.getMessage()));
    }
  }

  void runBlaming(Word word, Runnable step) {
    blaming(word, () -> {
      step.run();
      return word;
    });
  }
}
