package dev.solvekit.cli.nonogram;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.problems.Nonogram;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code nonogram} command. */
@Command(
    name = "nonogram",
    description = {
      "Solve a black-and-white nonogram in the .non format.",
      "The file gives 'width' and 'height', then 'rows' and 'columns', each followed by one clue a"
          + " line, such as 2,1. Any 'goal' is ignored. The picture is printed in '#' and '.'."
    },
    footer = {"  solvekit nonogram boat.non --svg boat.svg", "  solvekit nonogram boat.non --count"
    })
public final class NonogramCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "Default: standard input.")
  private @Nullable String file;

  @Option(names = "--count", description = "Print only the number of solutions.")
  private boolean countOnly;

  @Option(names = "--limit", paramLabel = "N", description = "Count no further than N. Default: 2.")
  private long limit = 2;

  @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the clues and a solution.")
  private @Nullable Path svg;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Mixin
  private ThreadsOption threadsOption = new ThreadsOption();

  @Override
  protected void run(Shell shell) {
    Options.inRange("--limit", limit, 1, Long.MAX_VALUE);
    Budget budget = limits.budget(shell);
    Nonogram puzzle = shell.read(file, input -> Nonogram.parse(input.readAll()));
    Backtracking<BitGrid> search = puzzle.search().threads(threadsOption.threads());
    Phases phases = Phases.under(budget);
    Optional<BitGrid> picture = countOnly && svg == null
        ? Optional.empty()
        : phases.solve(search::first).fold(Optional::of, Optional::empty, stopped -> {
          throw CommandFailure.stopped("solvekit", stopped.reason());
        });
    shell
        .out()
        .println(
            countOnly
                ? countOf(phases.count(search.maxSolutions(limit)::count))
                : picture.map(BitGrid::format).orElse("no solution"));
    if (svg != null) {
      shell.writeFile(svg, NonogramPicture.of(puzzle, picture).toSvg("Nonogram"));
    }
  }

  private static String countOf(Count count) {
    StopReason reason = count.stopReason().orElse(StopReason.CAP);
    if (reason != StopReason.CAP) {
      throw CommandFailure.stopped("solvekit: " + count.value() + " found so far", reason);
    }
    return Long.toString(count.value());
  }
}
