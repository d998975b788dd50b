package dev.solvekit.cli.twisty;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.Budget;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.problems.Pyraminx;
import dev.solvekit.simulation.problems.Skewb;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzleSolver;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The mixin that says which puzzle, with which moves, which goal and which limits. */
final class PuzzleOptions {
  private static final String BUILT_IN = "pyraminx, skewb, or a cube such as 3x3x3";
  private static final Pattern CUBE = Pattern.compile("(\\d{1,3})x\\1(x\\1)?");
  private static final Pattern ROTATION = Pattern.compile("[xyz]|[A-Z_]+v");
  private static final Splitter LIST =
      Splitter.on(CharMatcher.is(',').or(CharMatcher.whitespace())).omitEmptyStrings();

  @Parameters(
      index = "0",
      paramLabel = "DEFINITION",
      description = "A ksolve or twsearch .tws file; or " + BUILT_IN + ".")
  private String definition = "";

  @Option(
      names = "--moves",
      paramLabel = "R,U",
      description = "Allow only these moves and their powers. A scramble may use any.")
  private @Nullable String moves;

  @Option(
      names = "--ignore",
      paramLabel = "SET[:PIECES]",
      description = "These pieces, from 1, or the whole set, may end up anyhow: EDGE:1,2,3.")
  private final List<String> ignored = new ArrayList<>();

  @Option(
      names = "--ignore-orientation",
      paramLabel = "SET[:PIECES]",
      description = "These pieces, or the whole set, may end up any way round.")
  private final List<String> unoriented = new ArrayList<>();

  @Mixin
  private final LimitOptions limits = new LimitOptions();

  /** A way to narrow a solver's goal. */
  private interface Narrowing {
    PuzzleSolver of(String set, int[] pieces);
  }

  String name() {
    return readsStandardInput() ? "<stdin>" : definition;
  }

  boolean readsStandardInput() {
    return definition.equals("-");
  }

  /** A built-in name comes first, so that no file changes its meaning; write {@code ./skewb}. */
  PermutationPuzzle puzzle(Shell shell) {
    String name = Ascii.toLowerCase(definition);
    Matcher cube = CUBE.matcher(name);
    if (cube.matches()) {
      int size = Integer.parseInt(cube.group(1));
      Options.inRange("a cube's size", size, 2, Cube.MAX_SIZE);
      return Cube.solved(size).definition();
    }
    if (name.equals("pyraminx") || name.equals("skewb")) {
      return name.equals("skewb") ? Skewb.definition() : Pyraminx.definition();
    }
    if (name.matches("\\w+") && !new File(definition).exists()) {
      throw CommandFailure.badInput(
          definition, "no such file; the built-in puzzles are " + BUILT_IN);
    }
    return shell.read(definition, (InputFile input) -> PermutationPuzzle.parse(input.readAll()));
  }

  Budget budget(Shell shell) {
    return limits.budget(shell);
  }

  PuzzleSolver solver(Shell shell) {
    return solver(shell, puzzle(shell));
  }

  PuzzleSolver solver(Shell shell, PermutationPuzzle puzzle) {
    PuzzleSolver solver = withMoves(shell, puzzle);
    for (String value : ignored) {
      solver = narrow("--ignore", value, puzzle, solver::ignoring);
    }
    for (String value : unoriented) {
      solver = narrow("--ignore-orientation", value, puzzle, solver::ignoringOrientation);
    }
    return solver;
  }

  private PuzzleSolver withMoves(Shell shell, PermutationPuzzle puzzle) {
    if (moves != null) {
      String[] names = LIST.splitToStream(moves).toArray(String[]::new);
      if (names.length == 0) {
        throw CommandFailure.usage("--moves needs at least one move");
      }
      return option("--moves", () -> puzzle.solver().only(names));
    }
    List<String> rotations =
        puzzle.moves().stream().filter(ROTATION.asMatchPredicate()).toList();
    if (!rotations.isEmpty()) {
      shell.tell(name() + ": " + String.join(", ", rotations)
          + " may be rotations, but count as moves here; leave them out with --moves");
    }
    return puzzle.solver();
  }

  private static PuzzleSolver narrow(
      String option, String value, PermutationPuzzle puzzle, Narrowing narrowing) {
    int colon = puzzle.sets().contains(value) ? -1 : value.lastIndexOf(':');
    String set = colon < 0 ? value : value.substring(0, colon);
    int size = option(option, () -> puzzle.solved().pieces(set).size());
    List<Integer> pieces = colon < 0
        ? puzzle.solved().pieces(set)
        : LIST.splitToStream(value.substring(colon + 1))
            .map(word -> piece(option, word, size))
            .toList();
    return narrowing.of(set, Ints.toArray(pieces));
  }

  private static int piece(String option, String word, int size) {
    Integer number = Ints.tryParse(word);
    if (number == null || number < 1 || number > size) {
      throw CommandFailure.usage(
          option + ": expected a piece from 1 to " + size + ", found " + word);
    }
    return number - 1;
  }

  private static <T> T option(String name, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException refused) {
      throw CommandFailure.usage(name + ": " + refused.getMessage());
    }
  }
}
