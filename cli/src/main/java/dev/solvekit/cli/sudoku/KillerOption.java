package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --killer}, and the reading of such a file. */
final class KillerOption {
  /** How a command answers the Killer Sudoku on a line. This runs on any thread. */
  @FunctionalInterface
  interface Answer {
    String to(KillerSudoku puzzle, long line, Budget budget);
  }

  /** What may follow the sums: the solution, and a comment. */
  private static final Pattern TAIL = Pattern.compile("(?<=\\S)\\s+[1-9]{81}\\s*(#.*)?$|#.*");

  @Option(
      names = "--killer",
      description = "Each line is a Killer Sudoku: a letter or digit for the cage of each of the 81"
          + " cells, then the sums, as in a=3,b=15.")
  private boolean killer;

  Optional<Answer> ifGiven(Answer answer) {
    return killer ? Optional.of(answer) : Optional.empty();
  }

  /** Returns the next line that has a puzzle, with nothing after that; or null at the end. */
  static @Nullable Line nextLine(InputFile input) {
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      String puzzle = TAIL.matcher(line.text()).replaceFirst("");
      if (!puzzle.isBlank()) {
        return new Line(line.number(), puzzle);
      }
    }
    return null;
  }
}
