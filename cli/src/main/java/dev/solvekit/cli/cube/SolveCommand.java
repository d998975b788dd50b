package dev.solvekit.cli.cube;

import dev.solvekit.cli.cube.GrowingSolver.Tables;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.shell.ThreadsOption;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.cube.CubeSolver;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Print face turns that leave every face of each cube one colour.",
    footer = {
      "  echo \"R U2 D' B D'\" | solvekit cube solve",
      "  solvekit cube solve --shorten --timeout 0.5 states.txt"
    })
final class SolveCommand extends Subcommand {
  /** Between these caps a single cube can take the small tables minutes. */
  private static final int LEAST_HARD_CAP = 12;

  private static final int GREATEST_HARD_CAP = 19;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "One cube a line: its facelets in any six letters, or a scramble.")
  private @Nullable String file;

  @Option(
      names = "--size",
      paramLabel = "N",
      defaultValue = "3",
      description = "2, which gets the fewest moves, or 3. Default: 3.")
  private int size;

  @Option(
      names = "--max-length",
      paramLabel = "N",
      defaultValue = "21",
      description = "The most turns in a solution. Default: 21.")
  private int maxLength;

  @Option(
      names = "--input",
      paramLabel = "FORM",
      description = "facelets or moves. Default: facelets if a line has 20 letters in a row.")
  private CubeLines.@Nullable Form form;

  @Option(
      names = {"--colours", "--colors"},
      paramLabel = "LETTERS",
      description = "The letters for U, R, F, D, L and B. Default: told from each cube.")
  private @Nullable String colours;

  @Option(
      names = "--target",
      paramLabel = "CUBE",
      description = "Lead to these facelets, or to the cube that these moves make.")
  private @Nullable String target;

  @Option(
      names = "--shorten",
      description = "Keep shortening until --timeout or --max-nodes, and print the best.")
  private boolean shorten;

  @Option(
      names = "--tables",
      paramLabel = "KIND",
      defaultValue = "auto",
      description = "small, large, or auto: large ones once they pay. Default: auto.")
  private Tables tables = Tables.AUTO;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also draw each cube, and what each move makes of it.")
  private @Nullable Path svg;

  private final NetSheet sheet = new NetSheet();

  @Mixin
  private final LimitOptions limits = new LimitOptions();

  @Mixin
  private final ThreadsOption threads = new ThreadsOption();

  @Override
  protected void run(Shell shell) {
    Options.inRange("--size", size, 2, 3);
    Options.inRange("--max-length", maxLength, 0, Long.MAX_VALUE);
    Budget budget = limits.budget(shell);
    if (shorten && size == 3 && budget.timeout().isEmpty() && budget.maxNodes().isEmpty()) {
      throw CommandFailure.usage("--shorten needs --timeout or --max-nodes to know when to stop");
    }
    CubeLines lines = new CubeLines(size, colours);
    Cube goal = target == null
        ? null
        : CubeLines.option("--target", target, line -> lines.soundCube(line, null));
    GrowingSolver solver =
        new GrowingSolver(() -> smallSolver(goal), tablesFor(budget), threads.threads());
    Function<Line, String> answer = line -> {
      Cube cube = lines.soundCube(line, form);
      // The solver refuses a cube in other colours than the target's; that is this line's fault.
      Optional<Algorithm> solution = solutionOf(line.parse(unused -> solver.solve(
          current -> shorten ? current.shortest(cube, budget) : current.solve(cube, budget))));
      if (svg != null) {
        draw(line.number(), cube, solution.orElseGet(Algorithm::of));
      }
      return solution.map(Algorithm::format).orElse("no solution");
    };
    shell.read(
        file,
        input -> PuzzleBatch.answer(
            shell, input.name(), threads.threads(), new ScrambleList(input, answer)));
    if (svg != null) {
      shell.writeFile(svg, sheet.toSvg("Cube solutions"));
    }
  }

  private void draw(long line, Cube start, Algorithm solution) {
    Cube cube = start;
    int step = 0;
    sheet.add(line, step, "line " + line, cube);
    for (CubeMove move : solution.moves()) {
      cube = cube.apply(move);
      step++;
      sheet.add(line, step, "move " + step + ": " + move, cube);
    }
  }

  private CubeSolver smallSolver(@Nullable Cube goal) {
    CubeSolver solver = CubeSolver.of(size).maxMoves(maxLength);
    return goal == null ? solver : solver.towards(goal);
  }

  /** How far a number of nodes reaches depends on the tables, so those must not change midway. */
  private Tables tablesFor(Budget budget) {
    if (tables != Tables.AUTO) {
      return tables;
    }
    if (budget.maxNodes().isPresent()) {
      return Tables.SMALL;
    }
    boolean isHard = maxLength >= LEAST_HARD_CAP && maxLength <= GREATEST_HARD_CAP;
    return isHard && GrowingSolver.hasRoomForLargeTables() ? Tables.LARGE : Tables.AUTO;
  }

  private Optional<Algorithm> solutionOf(Outcome<Algorithm> outcome) {
    return outcome.fold(
        Optional::of,
        Optional::empty,
        stopped ->
            Optional.of(stopped.best().filter(best -> shorten).orElseGet(stopped::orElseThrow)));
  }
}
