package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "count",
    description = "Print each puzzle's number of solutions, up to a limit.",
    footer = {"  solvekit sudoku count --limit 1000 puzzles.txt"})
final class CountCommand extends EachPuzzleCommand {
  @Option(names = "--limit", paramLabel = "N", description = "Count no further. Default: 2.")
  private long limit = 2;

  @Override
  void prepare(Variant variant) {
    Options.inRange("--limit", limit, 1, Long.MAX_VALUE);
  }

  @Override
  String answer(Puzzle puzzle, Budget budget) {
    Count count = Sudoku.count(puzzle.grid(), limit, budget);
    return Long.toString(count.value() == limit ? limit : count.orElseThrow());
  }
}
