package dev.solvekit.cli.twisty;

import dev.solvekit.cli.cube.ScrambleList;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import dev.solvekit.simulation.twisty.PuzzleSolver;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Print a shortest solution for each scramble.",
    footer = {
      "  echo \"R U' B L\" | solvekit twisty solve skewb",
      "  solvekit twisty solve megaminx.tws --any scrambles.txt"
    })
final class SolveCommand extends Subcommand {
  private static final String NO_SOLUTION = "no solution";

  @Mixin
  private final PuzzleOptions options = new PuzzleOptions();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "One scramble a line.")
  private @Nullable String file;

  @Option(names = "--all", description = "Print every shortest solution, then a blank line.")
  private boolean all;

  @Option(names = "--any", description = "Print some solution quickly, on a puzzle of any size.")
  private boolean any;

  @Mixin
  private final ThreadsOption threads = new ThreadsOption();

  @Override
  protected void run(Shell shell) {
    if (all && any) {
      throw CommandFailure.usage("--all and --any exclude each other");
    }
    if (options.readsStandardInput() && (file == null || file.equals("-"))) {
      throw CommandFailure.usage("the definition and the scrambles cannot both be standard input");
    }
    Budget budget = options.budget(shell);
    PermutationPuzzle puzzle = options.puzzle(shell);
    PuzzleSolver solver = options.solver(shell, puzzle);
    Function<Line, String> answer = line -> {
      PuzzlePosition position = line.parse(scramble -> puzzle.solved().apply(scramble));
      return all
          ? allSolutions(solver, position, budget)
          : format(any ? solver.any(position, budget) : solver.shortest(position, budget));
    };
    shell.read(
        file,
        input -> PuzzleBatch.answer(
            shell, input.name(), threads.threads(), new ScrambleList(input, answer)));
  }

  private static String allSolutions(PuzzleSolver solver, PuzzlePosition position, Budget budget) {
    StringBuilder lines = new StringBuilder();
    long count = solver
        .forEachShortest(position, budget, moves -> {
          lines.append(String.join(" ", moves)).append('\n');
          return true;
        })
        .orElseThrow();
    return count == 0 ? NO_SOLUTION + "\n" : lines.toString();
  }

  private static String format(Outcome<List<String>> outcome) {
    return outcome instanceof Outcome.Impossible<?>
        ? NO_SOLUTION
        : String.join(" ", outcome.orElseThrow());
  }
}
