package dev.solvekit.cli.twisty;

import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.core.Outcome;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "depths",
    description = "Print how many positions lie at each distance from the solved one.",
    footer = "  solvekit twisty depths 2x2x2 --moves U,R,F")
final class DepthsCommand extends Subcommand {
  @Mixin
  private final PuzzleOptions options = new PuzzleOptions();

  @Override
  protected void run(Shell shell) {
    Outcome<List<Long>> outcome = options.solver(shell).positionsPerDepth(options.budget(shell));
    List<Long> counts =
        outcome.fold(all -> all, List::of, stopped -> stopped.best().orElse(List.of()));
    for (int depth = 0; depth < counts.size(); depth++) {
      shell.out().println(depth + " " + counts.get(depth));
    }
    if (outcome instanceof Outcome.Stopped<List<Long>> stopped) {
      shell.report(CommandFailure.stopped(options.name(), stopped.reason()));
    }
  }
}
