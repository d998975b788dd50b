package dev.solvekit.cli.judge.problems;

import static dev.solvekit.cli.judge.problems.SudokuFraming.SIZE;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.text.Token;
import dev.solvekit.cli.text.TokenReader;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import java.util.List;
import java.util.Optional;

/** A completed grid, or none. Someone else's completion is judged by the rules. */
record SudokuAnswer(SudokuGrid puzzle, Optional<SudokuGrid> solution, Budget budget)
    implements Answer {

  @Override
  public List<List<String>> cases() {
    return solution
        .map(grid -> List.of(grid.toIntGrid().format().lines().toList()))
        .orElse(Answer.oneLine("no solution"));
  }

  @Override
  public Optional<String> faultIn(TokenReader theirs) {
    if (solution.isEmpty()) {
      return Answer.super.faultIn(theirs);
    }
    SudokuGrid filled = puzzle;
    for (int index = 0; index < SIZE * SIZE; index++) {
      Cell cell = Cell.of(index / SIZE, index % SIZE);
      int given = puzzle.get(cell);
      String expected =
          "case 1: expected " + (given == 0 ? "a digit from 1 to 9" : "the given " + given)
              + " in cell " + Wording.fromOne(cell) + ", found ";
      if (!theirs.hasNext()) {
        return Optional.of(expected + "the end of the output");
      }
      Token digit = theirs.next("a digit");
      if (!digit.text().matches(given == 0 ? "[1-9]" : Integer.toString(given))) {
        return Optional.of(expected + Answer.describe(digit));
      }
      filled = filled.with(cell, Integer.parseInt(digit.text()));
    }
    return filled.conflicts().stream()
        .findFirst()
        .map(clash -> "case 1: cells " + Wording.fromOne(clash.first()) + " and "
            + Wording.fromOne(clash.second()) + " both hold " + clash.digit())
        .or(() -> Answer.surplusIn(theirs));
  }

  @Override
  public void explain(Output out) {
    out.println(verdict());
    solution.ifPresent(grid -> {
      out.println("The " + puzzle.filledCount() + " givens are in brackets.");
      String table = Wording.table(SIZE, SIZE, "", cell -> {
        String digit =
            puzzle.get(cell) == 0 ? " " + grid.get(cell) + " " : "[" + grid.get(cell) + "]";
        return (cell.column() == 3 || cell.column() == 6 ? "|" : "") + digit;
      });
      List<String> rows = table.lines().map(String::stripTrailing).toList();
      for (int row = 0; row < SIZE; row++) {
        out.print(row == 3 || row == 6 ? "---------+---------+---------\n" : "");
        out.println(rows.get(row));
      }
    });
  }

  @Override
  public Picture picture() {
    SudokuGrid shown = solution.orElse(puzzle);
    BoardCanvas board = new BoardCanvas(
        SIZE, SIZE, 300, cell -> puzzle.get(cell) == 0 ? Colour.PAPER : Colour.RULE);
    board.rules(3, 3, Colour.INK, 2);
    for (Cell cell : shown.toIntGrid().where(digit -> digit != 0).cells()) {
      board.label(
          cell,
          Integer.toString(shown.get(cell)),
          puzzle.get(cell) == 0 ? Colour.BLUE : Colour.INK);
    }
    return board.picture().captioned(solution.isPresent() ? "givens are shaded" : "no solution");
  }

  private String verdict() {
    if (solution.isEmpty()) {
      return "No givens clash, but every way to fill the blanks leads to a clash.";
    }
    Count completions = Sudoku.count(puzzle, 2, budget);
    if (completions.value() > 1) {
      return "This is one of several completions.";
    }
    return completions.isExact() ? "This is the only completion." : "This is a completion.";
  }
}
