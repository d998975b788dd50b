package dev.solvekit.cli.sudoku;

import com.google.common.base.Ascii;
import dev.solvekit.backtracking.problems.sudoku.SolvingTechnique;
import dev.solvekit.backtracking.problems.sudoku.SudokuLogic;
import dev.solvekit.cli.shell.CommandFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The mixin for {@code --techniques}. */
final class TechniquesOption {
  static final String RATING = "[0-9]{1,2}(?:\\.[0-9]+)?";

  @Option(
      names = "--techniques",
      paramLabel = "NAME",
      split = ",",
      description = "Use these techniques: all, a name such as xy-wing, or a rating such as 3.4"
          + " for all up to that.")
  private List<String> names = new ArrayList<>();

  /** Returns the logic that the option asks for, if it was given. */
  Optional<SudokuLogic> logic() {
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            SudokuLogic.of(names.stream().flatMap(TechniquesOption::meantBy).toList()));
  }

  private static Stream<SolvingTechnique> meantBy(String name) {
    Stream<SolvingTechnique> all = SolvingTechnique.values().stream();
    if (name.strip().matches(RATING)) {
      return all.filter(technique -> technique.rating() <= Double.parseDouble(name));
    }
    return Ascii.equalsIgnoreCase(name.strip(), "all")
        ? all
        : Stream.of(named("--techniques", name));
  }

  /** Returns the technique of this name, in any case, with hyphens or spaces. */
  static SolvingTechnique named(String option, String name) {
    try {
      return SolvingTechnique.named(name);
    } catch (IllegalArgumentException unknown) {
      throw CommandFailure.usage(option + ": " + unknown.getMessage());
    }
  }
}
