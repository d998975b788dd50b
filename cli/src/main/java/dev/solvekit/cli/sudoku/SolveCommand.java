package dev.solvekit.cli.sudoku;

import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.core.Budget;
import picocli.CommandLine.Command;

@Command(
    name = "solve",
    description = "Print each puzzle's solution on a line, in the puzzle's symbols.",
    footer = {"  solvekit sudoku solve puzzles.csv --threads 2 --output solutions.txt"})
final class SolveCommand extends EachPuzzleCommand {
  @Override
  String answer(Puzzle puzzle, Budget budget) {
    return orNoSolution(
        Sudoku.solve(puzzle.grid(), budget).map(solution -> solution.format(puzzle.symbols())));
  }
}
