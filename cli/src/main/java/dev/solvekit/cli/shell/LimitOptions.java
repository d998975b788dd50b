package dev.solvekit.cli.shell;

import dev.solvekit.core.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --timeout} and {@code --max-nodes}. Each puzzle gets the full amount. */
public final class LimitOptions {
  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up on a search after this long, such as 0.5.")
  private @Nullable Double seconds;

  @Option(
      names = "--max-nodes",
      paramLabel = "N",
      description = "Give up on a search after N nodes.")
  private @Nullable Long maxNodes;

  /** Returns the budget that the options ask for, which also moves the shell's progress bar. */
  public Budget budget(Shell shell) {
    Budget budget = Budget.unlimited();
    if (seconds != null) {
      if (seconds.isNaN() || seconds < 0) {
        throw CommandFailure.usage("--timeout must be 0 seconds or more, not " + seconds);
      }
      budget = budget.withTimeout(Duration.ofNanos(Math.round(seconds * 1e9)));
    }
    if (maxNodes != null) {
      budget = budget.withMaxNodes(Options.inRange("--max-nodes", maxNodes, 0, Long.MAX_VALUE));
    }
    Progress progress = shell.progress();
    return progress.isWatched() ? budget.withProgressListener(progress::show) : budget;
  }
}
