package dev.solvekit.cli.sudoku;

import com.google.common.collect.Lists;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Threads;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "count",
    description = "Print each puzzle's number of solutions, up to a limit.",
    footer = {"  solvekit sudoku count --limit 1000 puzzles.txt"})
final class CountCommand extends EachPuzzleCommand implements PuzzleGroups.Answers {
  @Option(names = "--limit", paramLabel = "N", description = "Count no further. Default: 2.")
  private long limit = 2;

  @Mixin
  private KillerOption killer = new KillerOption();

  @Override
  void prepare(Variant variant) {
    Options.inRange("--limit", limit, 1, Long.MAX_VALUE);
  }

  @Override
  String answer(Puzzle puzzle, Budget budget) {
    return show(Sudoku.count(puzzle.grid(), limit, budget));
  }

  @Override
  public List<Optional<String>> answerEach(List<Puzzle> puzzles, Threads threads, Budget budget) {
    return Sudoku.countEach(Lists.transform(puzzles, Puzzle::grid), limit, threads, budget).stream()
        .map(count ->
            Optional.of(count).filter(it -> it.isExact() || it.value() == limit).map(this::show))
        .toList();
  }

  @Override
  Optional<KillerOption.Answer> killerAnswer() {
    return killer.ifGiven(
        (puzzle, line, budget) -> show(puzzle.search().maxSolutions(limit).count(budget)));
  }

  private String show(Count count) {
    return Long.toString(count.value() == limit ? limit : count.orElseThrow());
  }
}
