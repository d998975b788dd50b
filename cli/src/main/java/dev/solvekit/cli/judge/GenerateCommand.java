package dev.solvekit.cli.judge;

import com.google.common.hash.Hashing;
import dev.solvekit.cli.judge.problems.Problem;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code generate} command. */
@Command(
    name = "generate",
    description = "Print a random input for judge, within the judge's limits.",
    footer = "  solvekit generate downhill --seed 7 --size 500 | solvekit judge downhill")
public final class GenerateCommand extends Subcommand {
  @Parameters(
      paramLabel = "PROBLEM",
      completionCandidates = Problem.Names.class,
      description = "A name or number: ${COMPLETION-CANDIDATES}.")
  private String problemName = "";

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same input.")
  private @Nullable Long seed;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The side of the board, the number of friendships, or the moves of each cube. "
          + "The boards of sudoku and janggi-elephant have one size.")
  private @Nullable Integer size;

  @Override
  protected void run(Shell shell) {
    // Random's first draws are alike for neighbouring seeds, and people use 1, 2, 3.
    Random random = seed == null
        ? new Random()
        : new Random(Hashing.murmur3_128().hashLong(seed).asLong());
    OptionalInt given = size == null ? OptionalInt.empty() : OptionalInt.of(size);
    shell.out().print(Problem.named(problemName).framing().generate(random, given));
  }
}
