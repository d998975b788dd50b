package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.PuzzleReader;
import dev.solvekit.cli.sudoku.read.PuzzleText;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.io.File;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that prints one line for each puzzle of a file. */
abstract class EachPuzzleCommand extends Subcommand {
  static final String NO_SOLUTION = "no solution";

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "Puzzles on a line each, as grids, or in CSV. Default: standard input.")
  private @Nullable String file;

  @Option(
      names = "--blank",
      paramLabel = "SYMBOL",
      description = "What stands for a blank, where that is not plain. Default: . 0 _ x - * ?")
  private @Nullable Character blank;

  @Option(names = "--no-comments", description = "A # starts no comment, as in the id #17.")
  private boolean noComments;

  @Mixin
  private VariantOptions variantOptions = new VariantOptions();

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Mixin
  private ThreadsOption threadsOption = new ThreadsOption();

  /** Checks the command's own options, before any puzzle is read. */
  void prepare(Variant variant) {}

  /** Returns the line for {@code puzzle}. This runs on any thread. */
  abstract String answer(Puzzle puzzle, Budget budget);

  /** Returns how to answer Killer Sudokus, if the file has those in place of grids. */
  Optional<KillerOption.Answer> killerAnswer() {
    return Optional.empty();
  }

  /** Writes any second result, once every puzzle is answered. */
  void finish(Shell shell) {}

  @Override
  protected final void run(Shell shell) {
    Variant variant = variantOptions.variant(shell);
    prepare(variant);
    Threads threads = threadsOption.threads();
    Budget budget = limits.budget(shell);
    Optional<KillerOption.Answer> killer = killerAnswer();
    if (killer.isPresent() && !variant.isClassic()) {
      throw CommandFailure.usage("--killer is for the classic 9x9 grid, with the digits 1 to 9");
    }
    shell.read(file, input -> {
      long answered = killer.isPresent()
          ? PuzzleBatch.answer(
              shell, input.name(), threads, () -> killerJob(input, killer.get(), budget))
          : answerGrids(shell, input, variant, threads, budget);
      if (answered == 0) {
        throw InputFormatException.at(1, 1, "expected a puzzle, found none");
      }
      return answered;
    });
    finish(shell);
  }

  private long answerGrids(
      Shell shell, InputFile input, Variant variant, Threads threads, Budget budget) {
    PuzzleReader reader = new PuzzleReader(input, variant, blank, !noComments);
    Function<PuzzleText, PuzzleBatch.Job> alone = text -> new PuzzleBatch.Job(
        text.line().number(),
        () -> text.read(cells -> answer(variant.parse(cells, text.line().number()), budget)));
    long answered;
    // A group could not share one puzzle's limit on nodes.
    if (this instanceof PuzzleGroups.Answers together && budget.maxNodes().isEmpty()) {
      Function<PuzzleText, Puzzle> parse =
          text -> text.read(cells -> variant.parse(cells, text.line().number()));
      answered = new PuzzleGroups(shell, input.name(), threads, budget, parse, together, alone)
          .answerAll(reader, file == null ? 0 : new File(file).length());
    } else {
      answered = PuzzleBatch.answer(shell, input.name(), threads, () -> {
        PuzzleText text = reader.next();
        return text == null ? null : alone.apply(text);
      });
    }
    reader.warnings().forEach(warning -> shell.tell(input.name() + ": " + warning));
    return answered;
  }

  private static PuzzleBatch.@Nullable Job killerJob(
      InputFile input, KillerOption.Answer answer, Budget budget) {
    Line line = KillerOption.nextLine(input);
    return line == null
        ? null
        : new PuzzleBatch.Job(
            line.number(), () -> answer.to(line.parse(KillerSudoku::parse), line.number(), budget));
  }

  static String orNoSolution(Outcome<String> outcome) {
    return outcome instanceof Outcome.Impossible ? NO_SOLUTION : outcome.orElseThrow();
  }
}
