package dev.solvekit.cli.sudoku;

import com.google.common.collect.Lists;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "solve",
    description = "Print each puzzle's solution on a line, in the puzzle's symbols.",
    footer = {"  solvekit sudoku solve puzzles.csv --threads 2 --output solutions.txt"})
final class SolveCommand extends EachPuzzleCommand implements PuzzleGroups.Answers {
  private static final double CELL_PIXELS = 34;
  private static final double KILLER_CELL_PIXELS = 50;

  @Mixin
  private PictureOption pictures = new PictureOption();

  @Mixin
  private KillerOption killer = new KillerOption();

  @Override
  String answer(Puzzle puzzle, Budget budget) {
    return show(puzzle, Sudoku.solve(puzzle.grid(), budget));
  }

  @Override
  public List<Optional<String>> answerEach(List<Puzzle> puzzles, Threads threads, Budget budget) {
    List<Outcome<SudokuGrid>> outcomes =
        Sudoku.solveEach(Lists.transform(puzzles, Puzzle::grid), threads, budget);
    List<Optional<String>> lines = new ArrayList<>();
    for (int i = 0; i < puzzles.size(); i++) {
      boolean isStopped = outcomes.get(i) instanceof Outcome.Stopped;
      lines.add(isStopped ? Optional.empty() : Optional.of(show(puzzles.get(i), outcomes.get(i))));
    }
    return lines;
  }

  @Override
  Optional<KillerOption.Answer> killerAnswer() {
    return killer.ifGiven((puzzle, line, budget) -> {
      Outcome<SudokuGrid> outcome = puzzle.solve(budget);
      String text = orNoSolution(outcome.map(SudokuGrid::format));
      pictures.add(line, List.of(() -> picture(puzzle, line, outcome.solution())));
      return text;
    });
  }

  private String show(Puzzle puzzle, Outcome<SudokuGrid> outcome) {
    String line = orNoSolution(outcome.map(solution -> solution.format(puzzle.symbols())));
    if (pictures.isWanted()) {
      pictures.add(puzzle.line(), List.of(() -> picture(puzzle, outcome.solution())));
    }
    return line;
  }

  private static Picture picture(Puzzle puzzle, Optional<SudokuGrid> solution) {
    SudokuGrid clues = puzzle.grid();
    GridPicture drawing = new GridPicture(solution.orElse(clues), CELL_PIXELS);
    drawing.shade(
        drawing.cells().stream().filter(cell -> clues.get(cell) != 0).toList(), Colour.tint(6));
    drawing.rules();
    drawing.digits(clues, puzzle.symbols());
    String note = solution.isPresent() ? "clues are shaded" : NO_SOLUTION;
    return drawing.canvas().picture().captioned("line " + puzzle.line() + ": " + note);
  }

  private static Picture picture(KillerSudoku puzzle, long line, Optional<SudokuGrid> solution) {
    SudokuGrid empty = SudokuGrid.empty(SudokuLayout.classic());
    GridPicture drawing = new GridPicture(solution.orElse(empty), KILLER_CELL_PIXELS);
    drawing.rules();
    puzzle.cages().forEach(cage -> drawing.cage(cage.cells(), Integer.toString(cage.sum())));
    drawing.digits(empty, "123456789");
    String note = solution.isPresent() ? "cages are outlined in red" : NO_SOLUTION;
    return drawing.canvas().picture().captioned("line " + line + ": " + note);
  }

  @Override
  void finish(Shell shell) {
    pictures.write(shell, "Sudoku solutions");
  }
}
