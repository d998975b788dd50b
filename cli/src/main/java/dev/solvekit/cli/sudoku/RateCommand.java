package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.LogicStep;
import dev.solvekit.backtracking.problems.sudoku.PencilMarks;
import dev.solvekit.backtracking.problems.sudoku.Rating;
import dev.solvekit.backtracking.problems.sudoku.SolvingTechnique;
import dev.solvekit.backtracking.problems.sudoku.SudokuLogic;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rate",
    description = "Print each puzzle's rating on Sukaku Explainer's scale, and its hardest step."
        + " A + means that logic ran out.",
    footer = {
      "  solvekit sudoku rate puzzles.txt --threads 2",
      "  solvekit sudoku rate --explain --svg steps.svg puzzle.sdk"
    })
final class RateCommand extends EachPuzzleCommand {
  @Option(names = "--explain", description = "List every step after the rating.")
  private boolean explain;

  @Mixin
  private TechniquesOption techniques = new TechniquesOption();

  @Mixin
  private PictureOption pictures = new PictureOption();

  private SudokuLogic logic = SudokuLogic.all();

  @Override
  void prepare(Variant variant) {
    logic = techniques.logic().orElse(logic);
  }

  @Override
  String answer(Puzzle puzzle, Budget budget) {
    return orNoSolution(logic.rate(puzzle.grid(), budget).map(rating -> show(puzzle, rating)));
  }

  private String show(Puzzle puzzle, Rating rating) {
    if (pictures.isWanted()) {
      pictures.add(puzzle.line(), panels(puzzle, rating));
    }
    StringBuilder text = new StringBuilder(rating.toString());
    if (explain) {
      rating.steps().forEach(step -> text.append("\n  ").append(describe(step, puzzle)));
    }
    return text.toString();
  }

  static String describe(LogicStep step, Puzzle puzzle) {
    return step.rating() + " " + step.technique() + ": " + step.sentence(puzzle.symbols());
  }

  /** Draws the hardest step and all that are harder than singles, and where logic ran out. */
  private static List<Supplier<Picture>> panels(Puzzle puzzle, Rating rating) {
    List<Supplier<Picture>> panels = new ArrayList<>();
    int hardest = rating.hardest().map(rating.steps()::indexOf).orElse(0);
    PencilMarks marks = PencilMarks.of(puzzle.grid());
    for (int i = 0; i < rating.steps().size(); i++) {
      LogicStep step = rating.steps().get(i);
      PencilMarks before = marks;
      String place = "line " + puzzle.line() + ", step " + (i + 1) + ". ";
      if (i == hardest || step.rating() > SolvingTechnique.named("naked single").rating()) {
        panels.add(() -> new StepPicture(puzzle, before).of(step, place + describe(step, puzzle)));
      }
      marks = marks.after(step);
    }
    PencilMarks last = marks;
    if (!rating.isComplete() || panels.isEmpty()) {
      panels.add(() ->
          new StepPicture(puzzle, last).bare(List.of(), "line " + puzzle.line() + ": " + rating));
    }
    return panels;
  }

  @Override
  void finish(Shell shell) {
    pictures.write(shell, "Sudoku steps");
  }
}
