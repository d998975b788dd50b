package dev.solvekit.cli.sudoku.read;

import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle's part of a file, not yet parsed, so that any thread can do that.
 *
 * @param line where it starts, with all its later lines joined on
 * @param start where in that text it starts
 * @param fault what is already known to be wrong with it
 */
public record PuzzleText(
    Line line, int start, int end, @Nullable InputFormatException fault) {
  static PuzzleText of(Line line, int start, int end) {
    return new PuzzleText(line, start, end, null);
  }

  public static PuzzleText faulty(InputFormatException fault) {
    return new PuzzleText(new Line(fault.line(), ""), 0, 0, fault);
  }

  /** Puts the text through {@code reading}, and gives what that refuses its place in the file. */
  public <T> T read(Function<String, T> reading) {
    if (fault != null) {
      throw fault;
    }
    return line.parse(start, end, reading);
  }
}
