package dev.solvekit.cli.cover;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code cover} command. */
@Command(
    name = "cover",
    description = {
      "Solve an exact cover problem in Knuth's DLX text.",
      "The first line lists the primary items, then '|' and any secondary ones. A primary item"
          + " written 2|item is covered twice, and 1:3|item from once to three times. Each further line"
          + " is an option, in which item:c colours a secondary item. A line that starts with '|'"
          + " is a comment. Each solution is printed as its options, with a blank line between"
          + " solutions."
    },
    footer = {"  solvekit cover problem.dlx --limit 1", "  solvekit cover problem.dlx --count"})
public final class CoverCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "Default: standard input.")
  private @Nullable String file;

  @Option(names = "--count", description = "Print only the number of solutions.")
  private boolean countOnly;

  @Option(names = "--limit", paramLabel = "N", description = "Stop after N solutions.")
  private long limit = Long.MAX_VALUE;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Mixin
  private ThreadsOption threadsOption = new ThreadsOption();

  private boolean printedAny;

  @Override
  protected void run(Shell shell) {
    Options.inRange("--limit", limit, 1, Long.MAX_VALUE);
    Threads threads = threadsOption.threads();
    Budget budget = limits.budget(shell);
    Backtracking<List<String>> search = shell
        .read(file, input -> DlxProblem.parse(input.readAll()))
        .search()
        .maxSolutions(limit)
        .threads(threads);
    Count count = countOnly
        ? search.count(budget)
        : search.forEachSolution(budget, options -> print(options, shell.out()));
    StopReason reason = count.stopReason().orElse(StopReason.CAP);
    if (reason != StopReason.CAP) {
      throw CommandFailure.stopped("solvekit: " + count.value() + " found so far", reason);
    }
    if (countOnly) {
      shell.out().println(Long.toString(count.value()));
    } else if (count.value() == 0) {
      shell.tell("no solution"); // On standard output it would read as an option.
    }
  }

  private boolean print(List<String> options, Output out) {
    if (printedAny) {
      out.println("");
    }
    printedAny = true;
    options.forEach(out::println);
    return true;
  }
}
