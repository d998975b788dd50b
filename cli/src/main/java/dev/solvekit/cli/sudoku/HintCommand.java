package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "hint",
    description = "Print each grid's next step and its technique. r2c5 is row 2, column 5.",
    footer = {
      "  solvekit sudoku hint puzzle.sdk",
      "  solvekit sudoku hint --clues 1.....2..3.....4 attempt.txt"
    })
final class HintCommand extends EachPuzzleCommand {
  @Option(
      names = "--clues",
      paramLabel = "PUZZLE",
      description = "The puzzle, on one line, that the grids are attempts at. Wrong digits are"
          + " then pointed out.")
  private @Nullable String cluesText;

  private @Nullable SudokuGrid clues;

  @Override
  void prepare(Variant variant) {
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
    if (clues == null) {
      List<SudokuGrid.Conflict> conflicts = grid.conflicts();
      return conflicts.isEmpty()
          ? orNoSolution(Sudoku.hint(grid, grid, budget).map(wording::of))
          : NO_SOLUTION + ": " + wording.of(conflicts.get(0));
    }
    checkIsAttemptAt(clues, puzzle, wording);
    return orNoSolution(Sudoku.hint(clues, grid, budget).map(wording::of));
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
