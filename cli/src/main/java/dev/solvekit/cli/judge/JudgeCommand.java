package dev.solvekit.cli.judge;

import dev.solvekit.cli.judge.problems.Answer;
import dev.solvekit.cli.judge.problems.JudgeInput;
import dev.solvekit.cli.judge.problems.Problem;
import dev.solvekit.cli.judge.problems.Request;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.ExitStatus;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code judge} command. */
@Command(
    name = "judge",
    description = "Solve one of eight contest problems, and print what the judge expects.",
    footer = {
      "  solvekit judge marble-escape board.txt --explain",
      "  solvekit judge 1520 heights.txt --check my-output.txt"
    })
public final class JudgeCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      completionCandidates = Problem.Names.class,
      description = "A name or number: ${COMPLETION-CANDIDATES}.")
  private String problemName = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input; standard input if absent or -.")
  private String file = "-";

  @Option(names = "--explain", description = "After the answer, show why.")
  private boolean explain;

  @Option(names = "--svg", paramLabel = "FILE", description = "Draw the answer.")
  private @Nullable Path svg;

  @Option(names = "--strict", description = "Refuse input outside the judge's limits and promises.")
  private boolean strict;

  @Option(
      names = "--check",
      paramLabel = "ANSWER",
      description = "Judge the output in this file instead of printing ours.")
  private @Nullable String theirOutput;

  @Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "Replace marble-escape's 10 tilts.")
  private @Nullable Integer maxMoves;

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description = "Replace stacking-game's 1000 turns.")
  private @Nullable Long maxTurns;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Override
  protected void run(Shell shell) {
    Problem problem = Problem.named(problemName);
    Request request = new Request(
        limits.budget(shell),
        (int) cap("--max-moves", maxMoves, Request.JUDGES_MAX_MOVES, Problem.MARBLE_ESCAPE),
        cap("--max-turns", maxTurns, Request.JUDGES_MAX_TURNS, Problem.STACKING_GAME),
        explain || svg != null);
    if (file.equals("-") && file.equals(theirOutput)) {
      throw CommandFailure.usage("the input and --check cannot both be standard input");
    }
    Answer answer = shell.read(
        file, input -> problem.framing().answer(new JudgeInput(input.tokens(), strict), request));

    if (theirOutput == null) {
      answer.cases().forEach(lines -> lines.forEach(shell.out()::println));
    } else {
      check(answer, theirOutput, shell);
    }
    if (explain) {
      shell.out().println("");
      answer.explain(shell.out());
    }
    if (svg != null) {
      shell.writeFile(svg, answer.picture().toSvg(problem.toString()));
    }
  }

  private long cap(String option, @Nullable Number given, long judges, Problem owner) {
    if (given == null) {
      return judges;
    }
    if (Problem.named(problemName) != owner) {
      throw CommandFailure.usage(option + " applies to " + owner + " only");
    }
    return Options.inRange(option, given.longValue(), 0, Long.MAX_VALUE);
  }

  private static void check(Answer answer, String theirOutput, Shell shell) {
    Optional<String> fault = shell.read(theirOutput, input -> answer.faultIn(input.tokens()));
    shell.out().println(fault.map(why -> "wrong: " + why).orElse("correct"));
    if (fault.isPresent()) {
      shell.endWith(ExitStatus.WRONG_ANSWER);
    }
  }
}
