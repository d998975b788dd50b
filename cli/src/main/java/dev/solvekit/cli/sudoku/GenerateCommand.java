package dev.solvekit.cli.sudoku;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.solvekit.backtracking.problems.sudoku.Grade;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator.Symmetry;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.cli.sudoku.read.Variant;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Print new puzzles, one a line, each with exactly one solution.",
    footer = {
      "  solvekit sudoku generate --count 10 --seed 1 --symmetry half-turn --difficulty medium",
      "  solvekit sudoku generate --rating 4.0-4.4"
    })
final class GenerateCommand extends Subcommand {
  private static final Map<String, String> OTHER_NAMES =
      Map.of("rotational", "half-turn", "180", "half-turn", "90", "quarter-turn");
  private static final Pattern RANGE =
      Pattern.compile("(%1$s)(?:[-\u2013](%1$s))?".formatted(TechniquesOption.RATING));
  private static final int GROUP = 512;
  private static final int FEWEST_GROUPS_PER_THREAD = 4;

  @Option(names = "--count", paramLabel = "N", description = "How many. Default: 1.")
  private long count = 1;

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same puzzles.")
  private @Nullable Long seed;

  @Option(
      names = "--symmetry",
      paramLabel = "KIND",
      description = "none (the default), half-turn, quarter-turn, mirror, both-mirrors, diagonal,"
          + " both-diagonals or full.")
  private String symmetry = "none";

  @Option(
      names = "--difficulty",
      paramLabel = "LEVEL",
      description = "easy (singles), medium (locked candidates and pairs) or hard (search).")
  private @Nullable String difficulty;

  @Option(
      names = "--rating",
      paramLabel = "LOW-HIGH",
      description = "Only puzzles that `rate` puts in this range, such as 4.0-4.4.")
  private @Nullable String rating;

  @Option(
      names = "--needing",
      paramLabel = "TECHNIQUE",
      description = "Only puzzles whose hardest step is of this technique, such as xy-wing.")
  private @Nullable String needing;

  @Option(
      names = "--minimal",
      description = "Leave no clue that could go. Always so up to size 9; slow past size 16.")
  private boolean minimal;

  @Mixin
  private VariantOptions variantOptions = new VariantOptions();

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Mixin
  private ThreadsOption threadsOption = new ThreadsOption();

  private long started;

  @Override
  protected void run(Shell shell) {
    Options.inRange("--count", count, 0, Long.MAX_VALUE);
    Variant variant = variantOptions.variant(shell);
    int size = variant.size().orElse(Variant.CLASSIC_SIZE);
    SudokuGenerator generator = generator(variant.layout(size));
    Budget budget = limits.budget(shell);
    SplittableRandom seeds = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    Threads threads = threadsOption.threads();
    // Limits are each puzzle's own. Without any, a job is a group of puzzles, made side by side.
    boolean isGrouped = budget.timeout().isEmpty()
        && budget.maxNodes().isEmpty()
        && variant.layout(size).equals(SudokuLayout.classic())
        && rating == null
        && needing == null
        && count >= (long) GROUP * FEWEST_GROUPS_PER_THREAD * threads.count();
    PuzzleBatch.answer(shell, "<generated>", threads, () -> {
      if (started == count) {
        return null;
      }
      shell.progress().show(started, count);
      List<Long> group = Stream.generate(seeds::nextLong)
          .limit(isGrouped ? Math.min(GROUP, count - started) : 1)
          .toList();
      started += group.size();
      return new PuzzleBatch.Job(
          started,
          () -> generator.generateEach(group, budget).stream()
              .map(outcome -> puzzleOf(outcome).format(variant.symbols(size)))
              .collect(joining("\n")));
    });
  }

  private SudokuGenerator generator(SudokuLayout layout) {
    SudokuGenerator generator = SudokuGenerator.of(layout)
        .symmetry(
            named("--symmetry", OTHER_NAMES.getOrDefault(symmetry, symmetry), Symmetry.values()));
    if (difficulty != null) {
      generator = generator.grade(named("--difficulty", difficulty, Grade.values()));
    }
    if (rating != null) {
      generator = withRating(generator, rating);
    }
    if (needing != null) {
      generator = generator.needing(TechniquesOption.named("--needing", needing));
    }
    return minimal ? generator.minimal(true) : generator;
  }

  private static SudokuGenerator withRating(SudokuGenerator generator, String range) {
    Matcher ends = RANGE.matcher(range);
    if (!ends.matches()) {
      throw CommandFailure.usage("--rating must be a range such as 4.0-4.4, not '" + range + "'");
    }
    try {
      return generator.rating(
          Double.parseDouble(ends.group(1)),
          Double.parseDouble(ends.group(ends.group(2) == null ? 1 : 2)));
    } catch (IllegalArgumentException refused) {
      throw CommandFailure.usage("--rating: " + refused.getMessage());
    }
  }

  private static <E extends Enum<E>> E named(String option, String name, E[] values) {
    List<String> names =
        Arrays.stream(values).map(value -> spelling(value.name())).toList();
    int index = names.indexOf(spelling(name));
    if (index < 0) {
      throw CommandFailure.usage(
          option + " must be one of " + String.join(", ", names) + ", not '" + name + "'");
    }
    return values[index];
  }

  private static String spelling(String name) {
    return Ascii.toLowerCase(name).replace('_', '-');
  }

  private SudokuGrid puzzleOf(Outcome<SudokuGrid> outcome) {
    if (outcome instanceof Outcome.Impossible) {
      throw CommandFailure.usage("no grid of this size can be filled under these rules");
    }
    if (outcome.equals(Outcome.stopped(StopReason.CAP))) {
      String wish = needing != null ? "--needing" : rating != null ? "--rating" : "--difficulty";
      throw CommandFailure.usage(
          "no puzzle of this size and " + wish + " turned up; there may be none");
    }
    return outcome.orElseThrow();
  }
}
