package dev.solvekit.cli.twisty;

import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "order",
    description = "Print the number of positions.",
    footer = "  solvekit twisty order 3x3x3 --moves R,U")
final class OrderCommand extends Subcommand {
  @Mixin
  private final PuzzleOptions options = new PuzzleOptions();

  @Override
  protected void run(Shell shell) {
    Outcome<BigInteger> positions = options.solver(shell).countPositions(options.budget(shell));
    if (positions instanceof Outcome.Stopped<BigInteger> stopped) {
      throw CommandFailure.stopped(options.name(), stopped.reason());
    }
    shell.out().println(positions.orElseThrow().toString());
  }
}
