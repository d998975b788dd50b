package dev.solvekit.cli.route;

import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Pathfinder;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code route} command. */
@Command(
    name = "route",
    description = "Find shortest routes on a map. A length of -1 means that there is none.",
    footer = {
      "  solvekit route level.txt --from 0,0 --to 7,12 --svg route.svg",
      "  solvekit route arena.map --scenarios arena.map.scen"
    })
public final class RouteCommand extends Subcommand {
  /** A convergent of √2, right to 16 digits, so that integer costs rank routes as real ones do. */
  private static final int STRAIGHT = 93_222_358;

  private static final int DIAGONAL = 131_836_323;
  private static final int PICTURE_PIXELS = 900;

  @Parameters(
      paramLabel = "MAP",
      arity = "0..1",
      description = "A Moving AI .map file, or rows of # and . (default: standard input).")
  private String mapFile = "-";

  @Option(names = "--from", paramLabel = "ROW,COLUMN", description = "The start, counted from 0.")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "ROW,COLUMN", description = "The goal.")
  private @Nullable String to;

  @Option(
      names = "--diagonals",
      description = "Add diagonal steps of length sqrt(2) that cut no corner.")
  private boolean diagonals;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      description = "Print the length for each query of a Moving AI .scen file, with diagonals.")
  private @Nullable String scenarios;

  @Option(names = "--svg", paramLabel = "FILE", description = "Draw the route.")
  private @Nullable Path svg;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Override
  protected void run(Shell shell) {
    if (scenarios == null && from != null && to != null) {
      answerOne(shell, cell("--from", from), cell("--to", to));
    } else if (scenarios == null || from != null || to != null || svg != null) {
      throw CommandFailure.usage(
          "give either --from and --to, with --svg if wanted, or --scenarios");
    } else if (scenarios.equals("-") && mapFile.equals("-")) {
      throw CommandFailure.usage("the map and --scenarios cannot both be standard input");
    } else {
      BitGrid walls = shell.read(mapFile, MapFile::read);
      shell.read(scenarios, input -> answerEach(shell, input, walls));
    }
  }

  private void answerOne(Shell shell, Cell start, Cell goal) {
    BitGrid walls = shell.read(mapFile, MapFile::read);
    checkOnMap("--from", start, walls);
    checkOnMap("--to", goal, walls);
    if (walls.get(start)) {
      throw CommandFailure.usage("--from " + from + " is a wall");
    }
    Optional<Route<Cell, Offset>> route =
        search(pathfinder(walls), start, goal, limits.budget(shell));
    shell.out().println(length(route));
    route.ifPresent(found -> shell
        .out()
        .println(
            found.states().stream().map(at -> at.row() + "," + at.column()).collect(joining(" "))));
    if (svg != null) {
      shell.writeFile(svg, picture(walls, start, goal, route).toSvg("route"));
    }
  }

  private long answerEach(Shell shell, InputFile input, BitGrid walls) {
    Pathfinder paths = pathfinder(walls);
    Budget budget = limits.budget(shell);
    return PuzzleBatch.answer(shell, input.name(), Threads.one(), () -> {
      Line line = nextQuery(input);
      return line == null
          ? null
          : new PuzzleBatch.Job(line.number(), () -> {
            Scenario query = Scenario.read(line, walls);
            if (walls.get(query.start())) {
              throw line.errorAt(
                  0,
                  "the start, at x " + query.start().column() + " and y "
                      + query.start().row() + ", is a wall");
            }
            return length(search(paths, query.start(), query.goal(), budget));
          });
    });
  }

  private static @Nullable Line nextQuery(InputFile input) {
    Line line = input.nextFilledLine();
    while (line != null && Scenario.isVersion(line)) {
      line = input.nextFilledLine();
    }
    return line;
  }

  private Pathfinder pathfinder(BitGrid walls) {
    try {
      Pathfinder.Builder plan = Pathfinder.on(walls).stepCosts(STRAIGHT, DIAGONAL);
      return (diagonals || scenarios != null ? plan.diagonals() : plan).build();
    } catch (IllegalArgumentException tooLarge) {
      throw CommandFailure.badInput(mapFile, String.valueOf(tooLarge.getMessage()));
    }
  }

  private static Optional<Route<Cell, Offset>> search(
      Pathfinder paths, Cell start, Cell goal, Budget budget) {
    return paths.connects(start, goal)
        ? Optional.of(paths.cheapest(start, goal, budget).orElseThrow())
        : Optional.empty();
  }

  private static String length(Optional<Route<Cell, Offset>> route) {
    return route
        .map(found -> BigDecimal.valueOf(Math.round(1e6 * found.cost() / STRAIGHT), 6)
            .stripTrailingZeros()
            .toPlainString())
        .orElse("-1");
  }

  private static Cell cell(String option, String text) {
    try {
      return Cell.parse(text.strip().startsWith("(") ? text : "(" + text + ")");
    } catch (InputFormatException malformed) {
      throw CommandFailure.usage(option + " must be ROW,COLUMN, such as 0,12, not '" + text + "'");
    }
  }

  private static void checkOnMap(String option, Cell cell, BitGrid walls) {
    if (!walls.contains(cell)) {
      throw CommandFailure.usage(
          option + " " + cell.row() + "," + cell.column() + " is off the map, whose rows are 0 to "
              + (walls.rows() - 1) + " and columns 0 to " + (walls.columns() - 1));
    }
  }

  private static Picture picture(
      BitGrid walls, Cell start, Cell goal, Optional<Route<Cell, Offset>> route) {
    BoardCanvas canvas = new BoardCanvas(
        walls.rows(),
        walls.columns(),
        PICTURE_PIXELS,
        at -> walls.get(at) ? Colour.WALL : Colour.PAPER);
    route.ifPresent(found -> canvas.arrow(found.states(), Colour.RED));
    canvas.disc(start, Colour.BLUE, "S");
    canvas.disc(goal, Colour.GREEN, "G");
    return canvas.picture().captioned(route.isPresent() ? "length " + length(route) : "no route");
  }
}
