package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.Hint;
import dev.solvekit.backtracking.problems.sudoku.LogicStep;
import dev.solvekit.backtracking.problems.sudoku.PencilMarks;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLogic;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "hint",
    description = "Print each grid's next step and its technique. r2c5 is row 2, column 5."
        + " It knows singles, locked candidates and pairs, or else the --techniques.",
    footer = {
      "  solvekit sudoku hint puzzle.sdk",
      "  solvekit sudoku hint --techniques all --svg step.svg puzzle.sdk",
      "  solvekit sudoku hint --clues 1.....2..3.....4 attempt.txt"
    })
final class HintCommand extends EachPuzzleCommand {
  @Option(
      names = "--clues",
      paramLabel = "PUZZLE",
      description = "The puzzle, on one line, that the grids are attempts at. Wrong digits are"
          + " then pointed out.")
  private @Nullable String cluesText;

  @Mixin
  private TechniquesOption techniques = new TechniquesOption();

  @Mixin
  private PictureOption pictures = new PictureOption();

  private @Nullable SudokuGrid clues;
  private Optional<SudokuLogic> logic = Optional.empty();

  @Override
  void prepare(Variant variant) {
    logic = techniques.logic();
    try {
      clues = cluesText == null ? null : variant.parse(cluesText, 1).grid();
    } catch (InputFormatException fault) {
      throw CommandFailure.usage("--clues: " + fault.problem());
    }
  }

  @Override
  String answer(Puzzle puzzle, Budget budget) {
    SudokuGrid grid = puzzle.grid();
    HintWording wording = new HintWording(grid.layout(), puzzle.symbols());
    if (clues != null) {
      checkIsAttemptAt(clues, puzzle, wording);
    } else if (!grid.conflicts().isEmpty()) {
      return NO_SOLUTION + ": " + wording.of(grid.conflicts().get(0));
    }
    Phases phases = Phases.under(budget);
    return orNoSolution(phases
        .solve(left -> Sudoku.hint(clues == null ? grid : clues, grid, left))
        .flatMap(hint -> hint instanceof Hint.Step && logic.isPresent()
            ? phases
                .solve(left -> logic.get().nextStep(PencilMarks.of(grid), left))
                .map(step -> show(puzzle, step))
            : Outcome.solved(show(puzzle, hint, wording.of(hint)))));
  }

  private String show(Puzzle puzzle, Hint hint, String line) {
    draw(puzzle, picture -> picture.of(hint, line));
    return line;
  }

  private String show(Puzzle puzzle, Optional<LogicStep> step) {
    String line = step.map(found -> RateCommand.describe(found, puzzle)).orElse("search");
    draw(
        puzzle,
        picture -> step.isPresent() ? picture.of(step.get(), line) : picture.bare(List.of(), line));
    return line;
  }

  private void draw(Puzzle puzzle, Function<StepPicture, Picture> drawing) {
    if (pictures.isWanted()) {
      pictures.add(
          puzzle.line(),
          List.of(() -> drawing.apply(new StepPicture(puzzle, PencilMarks.of(puzzle.grid())))));
    }
  }

  @Override
  void finish(Shell shell) {
    pictures.write(shell, "Sudoku hints");
  }

  private static void checkIsAttemptAt(SudokuGrid clues, Puzzle attempt, HintWording wording) {
    if (attempt.grid().size() != clues.size()) {
      throw new IllegalArgumentException(
          "this grid has size " + attempt.grid().size() + ", and --clues " + clues.size());
    }
    for (int index = 0; index < clues.size() * clues.size(); index++) {
      Cell cell = Cell.of(index / clues.size(), index % clues.size());
      if (clues.get(cell) != 0 && clues.get(cell) != attempt.grid().get(cell)) {
        throw new IllegalArgumentException(
            "this grid lacks " + wording.placement(cell, clues.get(cell)) + " of --clues");
      }
    }
  }
}
