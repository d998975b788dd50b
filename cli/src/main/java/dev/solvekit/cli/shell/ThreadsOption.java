package dev.solvekit.cli.shell;

import dev.solvekit.core.Threads;
import picocli.CommandLine.Option;

/** The mixin for {@code --threads}. */
public final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      defaultValue = "1",
      description = "Share the work among N threads; the answers stay the same. Default: 1.")
  private int count;

  public Threads threads() {
    try {
      return Threads.of(count);
    } catch (IllegalArgumentException refused) {
      throw CommandFailure.usage("--threads: " + refused.getMessage());
    }
  }
}
