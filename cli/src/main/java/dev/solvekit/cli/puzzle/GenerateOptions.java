package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code puzzle --generate}, and the boards that they ask for. */
final class GenerateOptions {
  /** Makes a board, whose {@code toString} is its line. */
  interface Generator {
    Outcome<?> generate(int moves, long seed, Budget budget);
  }

  @Option(
      names = "--generate",
      description = "rush-hour, tilt: read nothing, and print different boards that need --moves.")
  private boolean asked;

  @Option(
      names = "--moves",
      paramLabel = "N",
      description = "With --generate: each board needs at least so many moves.")
  private @Nullable Integer moves;

  @Option(
      names = "--count",
      paramLabel = "C",
      description = "With --generate: how many boards. Default: 1.")
  private @Nullable Integer count;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "With --generate: the same seed gives the same boards.")
  private @Nullable Long seed;

  private final Set<String> printed = new HashSet<>();
  private int started;

  boolean isAsked() {
    if (!asked && (moves != null || count != null || seed != null)) {
      throw CommandFailure.usage("--moves, --count and --seed are only for --generate");
    }
    return asked;
  }

  void print(Generator generator, Budget budget, Shell shell) {
    if (moves == null) {
      throw CommandFailure.usage("--generate needs --moves N");
    }
    int least = moves;
    int boards = count == null ? 1 : count;
    Options.inRange("--moves", least, 0, Integer.MAX_VALUE);
    Options.inRange("--count", boards, 0, Integer.MAX_VALUE);
    SplittableRandom seeds = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    PuzzleBatch.answer(shell, "<generated>", Threads.one(), () -> {
      if (started == boards) {
        return null;
      }
      shell.progress().show(started++, boards);
      return new PuzzleBatch.Job(started, () -> newBoard(generator, least, seeds, budget));
    });
  }

  /** There are few easy boards without idle pieces, so a repeat is followed by a harder one. */
  private String newBoard(Generator generator, int least, SplittableRandom seeds, Budget budget) {
    for (int wanted = least; ; wanted++) {
      Outcome<?> outcome = generator.generate(wanted, seeds.nextLong(), budget);
      if (outcome instanceof Outcome.Impossible) {
        throw CommandFailure.usage(
            "no board of this kind needs " + wanted + " moves; lower --moves");
      }
      String board = outcome.orElseThrow().toString();
      if (printed.add(board)) {
        return board;
      }
    }
  }
}
