package dev.solvekit.cli.sudoku;

import com.google.common.base.Ascii;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.core.Budget;
import picocli.CommandLine.Command;

@Command(
    name = "grade",
    description = "Print what each puzzle takes: easy (singles), medium (locked candidates and"
        + " pairs) or hard (search).",
    footer = {"  solvekit sudoku grade puzzles.txt"})
final class GradeCommand extends EachPuzzleCommand {
  @Override
  String answer(Puzzle puzzle, Budget budget) {
    return orNoSolution(
        Sudoku.grade(puzzle.grid(), budget).map(grade -> Ascii.toLowerCase(grade.name())));
  }
}
