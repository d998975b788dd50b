package dev.solvekit.cli.sudoku;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Grids made from a shifted pattern, with the diagonal blank, and ways to write them. */
final class Samples {
  static final String SOLUTION = solution("123456789");
  static final String PUZZLE = puzzle("123456789");

  private Samples() {}

  static String solution(String symbols) {
    int size = symbols.length();
    int side = (int) Math.sqrt(size);
    return IntStream.range(0, size * size)
        .map(i -> (i / size % side * side + i / size / side + i % size) % size)
        .mapToObj(digit -> symbols.substring(digit, digit + 1))
        .collect(joining());
  }

  static String puzzle(String symbols) {
    char[] cells = solution(symbols).toCharArray();
    for (int i = 0; i < cells.length; i += symbols.length() + 1) {
      cells[i] = '.';
    }
    return new String(cells);
  }

  /** Returns {@code line} as one row a line, each put through {@code style}. */
  static String rows(String line, UnaryOperator<String> style) {
    return Splitter.fixedLength((int) Math.sqrt(line.length()))
        .splitToStream(line)
        .map(row -> style.apply(row) + "\n")
        .collect(joining());
  }

  static String spaced(String cells, String separator) {
    return String.join(separator, Splitter.fixedLength(1).split(cells));
  }
}
