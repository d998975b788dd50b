package dev.solvekit.cli.text;

import dev.solvekit.core.InputFormatException;
import java.util.function.Function;

/**
 * A line of a file.
 *
 * @param number from 1
 * @param text without its line end, and with a plain space for each non-breaking or invisible one
 */
public record Line(long number, String text) {
  /** Parses the line without the space around it; a fault gets its place in the file. */
  public <T> T parse(Function<? super String, T> parser) {
    int start = text.length() - text.stripLeading().length();
    return parse(start, start + text.strip().length(), parser);
  }

  /** Parses {@code text.substring(start, end)}; a fault gets its place in the file. */
  public <T> T parse(int start, int end, Function<? super String, T> parser) {
    try {
      return parser.apply(text.substring(start, end));
    } catch (InputFormatException fault) {
      throw fault.startingAt(number, columnOf(start));
    } catch (IllegalArgumentException refused) {
      throw errorAt(start, String.valueOf(refused.getMessage()));
    }
  }

  /** Returns an error at the {@code char} of the text that has {@code index}. */
  public InputFormatException errorAt(int index, String problem) {
    return InputFormatException.at(number, columnOf(index), problem);
  }

  /** Returns the {@code char}s from {@code start} to before {@code end}, with their place. */
  public Token tokenAt(int start, int end) {
    return new Token(text.substring(start, end), number, columnOf(start));
  }

  private int columnOf(int index) {
    return text.codePointCount(0, index) + 1;
  }
}
