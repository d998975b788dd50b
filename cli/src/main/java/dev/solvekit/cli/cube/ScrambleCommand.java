package dev.solvekit.cli.cube;

import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeScrambler;
import dev.solvekit.simulation.cube.CubeSolver;
import java.security.SecureRandom;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "scramble",
    description = "Print scrambles: of a random state for sizes 2 and 3, of random moves above.",
    footer = "  solvekit cube scramble --size 4 --count 5 --seed 1")
final class ScrambleCommand extends Subcommand {
  private static final int COUNT_FOR_LARGE_TABLES = 2500;

  @Option(
      names = "--size",
      paramLabel = "N",
      defaultValue = "3",
      description = "The cube's number of layers, from 2 to 100. Default: 3.")
  private int size;

  @Option(
      names = "--count",
      paramLabel = "N",
      defaultValue = "1",
      description = "How many scrambles. Default: 1.")
  private long count;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same scrambles. Default: unpredictable.")
  private @Nullable Long seed;

  @Mixin
  private final ThreadsOption threads = new ThreadsOption();

  private long started;

  @Override
  protected void run(Shell shell) {
    Options.inRange("--size", size, 2, Cube.MAX_SIZE);
    Options.inRange("--count", count, 0, Long.MAX_VALUE);
    CubeScrambler scrambler = scrambler();
    Supplier<RandomGenerator> sources = sources();
    PuzzleBatch.answer(shell, "<generated>", threads.threads(), () -> {
      if (started == count) {
        return null;
      }
      shell.progress().show(started, count);
      RandomGenerator random = sources.get();
      return new PuzzleBatch.Job(++started, () -> scrambler.next(random).format());
    });
  }

  private CubeScrambler scrambler() {
    return size == 3 && count >= COUNT_FOR_LARGE_TABLES && GrowingSolver.hasRoomForLargeTables()
        ? CubeScrambler.using(CubeSolver.of(size).largeTables(threads.threads()))
        : CubeScrambler.of(size);
  }

  /** With a seed, each scramble has numbers of its own, so it is the same on any thread. */
  private Supplier<RandomGenerator> sources() {
    if (seed != null) {
      return new SplittableRandom(seed)::split;
    }
    SecureRandom shared = new SecureRandom();
    return () -> shared;
  }
}
