package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.problems.RushHour;
import dev.solvekit.statespace.problems.Tilt;
import java.nio.file.Path;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code puzzle} command. */
@Command(
    name = "puzzle",
    description = {
      "Solve sliding and tilting puzzles in the fewest moves.",
      "Reads one board a line. Prints the number of moves and the moves, or -1."
    },
    footer = {
      "",
      "Kinds, with a line and a move of each:",
      "  rush-hour  36 cells: o or . floor, x wall, A the red car           B+2",
      "  klotski    rows joined by /: . floor, A the block to bring down    G:DL",
      "  tilt       rows joined by /: . floor, # blocker, O hole, G, B      L",
      "  ricochet   walls target active robot robot robot                   2:U",
      "  fifteen    9 or 16 numbers, 0 the blank                            L",
      "",
      "Examples:",
      "  echo BAAC/BAAC/DFFE/DGHE/I..J | solvekit puzzle klotski --svg klotski.svg",
      "  solvekit puzzle rush-hour --generate --moves 25 --count 7 --seed 1"
    })
public final class PuzzleCommand extends Subcommand {
  private static final int MAX_BOARDS_DRAWN = 10;

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description = "rush-hour, klotski, tilt, ricochet or fifteen.")
  private String kindName = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The boards. Default: standard input.")
  private @Nullable String file;

  @Option(names = "--explain", description = "After each answer, print the board after each move.")
  private boolean explain;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Draw the solutions of the first " + MAX_BOARDS_DRAWN + " boards.")
  private @Nullable Path svgFile;

  @Option(names = "--blank-first", description = "fifteen: the goal is 0 1 2 ..., not 1 2 ... 0.")
  private boolean blankFirst;

  @Option(
      names = "--steps",
      description = "klotski: count steps of one cell, not moves of a block.")
  private boolean inSteps;

  @Option(
      names = "--survey",
      description =
          "rush-hour, klotski, tilt: print the positions that can be reached, how many are dead,"
              + " the most moves that one needs, and such a board.")
  private boolean survey;

  @Mixin
  private final GenerateOptions generate = new GenerateOptions();

  @Mixin
  private final LimitOptions limits = new LimitOptions();

  @Mixin
  private final ThreadsOption threads = new ThreadsOption();

  /** By line. Guarded by itself, as boards may be solved on several threads. */
  private final NavigableMap<Long, Answer<?, ?>> drawn = new TreeMap<>();

  @Override
  protected void run(Shell shell) {
    Kind<?, ?> kind = kind();
    Budget budget = limits.budget(shell);
    Threads team = threads.threads();
    if ((survey || generate.isAsked()) && (explain || svgFile != null)) {
      throw CommandFailure.usage(
          "--explain and --svg show solutions, so they go with neither --survey nor --generate");
    }
    if (generate.isAsked()) {
      generate.print(generator(kind), budget, shell);
      return;
    }
    Function<Line, String> answer =
        survey ? surveyor(kind, budget) : line -> answer(line, kind, budget);
    long boards = shell.read(file, input -> {
      long count = PuzzleBatch.answerLines(shell, input, team, answer);
      if (count == 0) {
        throw InputFormatException.at(1, 1, "expected a board, found the end of the input");
      }
      return count;
    });
    if (svgFile != null && !drawn.isEmpty()) {
      shell.writeFile(svgFile, picture(boards).toSvg(kindName));
    }
  }

  private Kind<?, ?> kind() {
    Kind<?, ?> kind = switch (kindName.toLowerCase(Locale.ROOT)) {
      case "rush-hour" -> new RushHourKind();
      case "klotski" -> new KlotskiKind(inSteps);
      case "tilt" -> new TiltKind();
      case "ricochet" -> new RicochetKind();
      case "fifteen" -> new FifteenKind(blankFirst);
      default ->
        throw CommandFailure.usage(
            "expected rush-hour, klotski, tilt, ricochet or fifteen as KIND, found '" + kindName
                + "'");
    };
    if (blankFirst && !(kind instanceof FifteenKind)) {
      throw CommandFailure.usage("--blank-first is only for fifteen");
    }
    if (inSteps && !(kind instanceof KlotskiKind)) {
      throw CommandFailure.usage("--steps is only for klotski");
    }
    return kind;
  }

  private GenerateOptions.Generator generator(Kind<?, ?> kind) {
    if (survey || file != null) {
      throw CommandFailure.usage(
          "--generate reads no boards, so it takes neither FILE nor --survey");
    }
    if (kind instanceof RushHourKind) {
      return RushHour::generate;
    }
    if (kind instanceof TiltKind) {
      return Tilt::generate;
    }
    throw CommandFailure.usage("--generate is only for rush-hour and tilt");
  }

  private static Function<Line, String> surveyor(Kind<?, ?> kind, Budget budget) {
    if (kind instanceof SurveyedKind<?, ?> surveyed) {
      return line -> surveyed.survey(line, budget);
    }
    throw CommandFailure.usage("--survey is only for rush-hour, klotski and tilt");
  }

  private String answer(Line line, Kind<?, ?> kind, Budget budget) {
    Answer<?, ?> answer = Answer.to(line, kind, budget);
    if (svgFile != null) {
      synchronized (drawn) {
        drawn.put(line.number(), answer);
        if (drawn.size() > MAX_BOARDS_DRAWN) {
          drawn.pollLastEntry();
        }
      }
    }
    return explain ? answer.explanation() : answer.line();
  }

  private Picture picture(long boards) {
    Picture all = drawn.entrySet().stream()
        .map(entry -> boards == 1
            ? entry.getValue().picture()
            : Picture.ofText("line " + entry.getKey()).above(entry.getValue().picture()))
        .reduce(Picture::above)
        .orElseThrow();
    return boards > drawn.size()
        ? all.captioned("(" + (boards - drawn.size()) + " not drawn)")
        : all;
  }
}
