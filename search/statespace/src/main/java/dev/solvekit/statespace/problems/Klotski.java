package dev.solvekit.statespace.problems;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StoppedException;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import dev.solvekit.statespace.grid.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Klotski: slide blocks until block {@code A} is at the bottom centre. A <i>step</i> takes one
 * block one cell, and a <i>move</i> takes one block along any path, turns included.
 *
 * <pre>{@code
 * Klotski classic = Klotski.parse("BAAC/BAAC/DFFE/DGHE/I..J");
 * int moves = classic.solve().orElseThrow().length(); // 81
 * int steps = classic.solveInSteps().orElseThrow().length(); // 116
 * }</pre>
 *
 * <p>A node is one position, in which the other blocks of a shape are interchangeable; the classic
 * has 25,955. Time and memory are in proportion to the positions met. Immutable and thread-safe.
 */
public final class Klotski {
  /** One block, and the steps that it takes. */
  public record Shift(char block, List<Direction> steps) {
    /** Keeps a copy of {@code steps}. */
    public Shift {
      steps = List.copyOf(steps);
    }

    /** Returns the move as in {@code G:DL}. */
    public String format() {
      return steps.stream().map(Direction::format).collect(Collectors.joining("", block + ":", ""));
    }

    @Override
    public String toString() {
      return format();
    }
  }

  private static final char HERO = 'A';

  private final CharGrid grid;

  private Klotski(CharGrid grid) {
    this.grid = grid;
  }

  /**
   * Reads rows, a line each or joined by {@code /}, of {@code .} floor, {@code #} wall, and a
   * capital letter for each block.
   *
   * @throws InputFormatException if the text is anything else, a block is no rectangle, or block
   *     {@code A} is missing or cannot be centred
   */
  public static Klotski parse(CharSequence text) {
    Drawing drawing = Drawing.read(
        text,
        symbol -> Pieces.isLetter(symbol) || symbol == '.' || symbol == '#',
        "'.' for floor, '#' for a wall, or a capital letter");
    drawing.requiredCellsOf(HERO, "block");
    Pieces blocks = Pieces.lettered(drawing.grid(), '.');
    for (Body block : blocks.all()) {
      char letter = blocks.symbolOf(block);
      if (!Pieces.isRectangle(block)) {
        throw drawing.errorAt(
            block.cells().get(0), "expected block '" + letter + "' to be one filled rectangle");
      }
      if (letter == HERO && (drawing.columns() - Pieces.span(block).columns()) % 2 == 0) {
        throw drawing.errorAt(
            block.cells().get(0),
            "expected block 'A' to fit the centre of " + drawing.columns() + " columns");
      }
    }
    return new Klotski(drawing.grid());
  }

  /** Returns a solution in the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<Klotski, Shift>> solve() {
    return solve(Budget.unlimited());
  }

  /** Returns a solution in the fewest moves, with the board after each. */
  public Outcome<Route<Klotski, Shift>> solve(Budget budget) {
    return solve(Motion.roam(), budget);
  }

  /** Returns a solution in the fewest steps, with no limit but the default on memory. */
  public Outcome<Route<Klotski, Shift>> solveInSteps() {
    return solveInSteps(Budget.unlimited());
  }

  /** Returns a solution in the fewest steps, each as a shift of its own. */
  public Outcome<Route<Klotski, Shift>> solveInSteps(Budget budget) {
    return solve(Motion.step(), budget);
  }

  /** Counts the positions that can be reached, with no limit but the default on memory. */
  public Count countReachable() {
    return countReachable(Budget.unlimited());
  }

  /** Counts the positions that can be reached. Mirror images count as two. */
  public Count countReachable(Budget budget) {
    return puzzleInSteps().countReachable(budget);
  }

  /** Returns this board as a puzzle that counts moves, to survey or to play. */
  public GridPuzzle puzzle() {
    return puzzle(Pieces.lettered(grid, '.'), Motion.roam());
  }

  /** Returns this board as a puzzle that counts steps. */
  public GridPuzzle puzzleInSteps() {
    return puzzle(Pieces.lettered(grid, '.'), Motion.step());
  }

  /** Returns the board that an arrangement of its {@link #puzzle} stands for. */
  public Klotski boardOf(Arrangement now) {
    return new Klotski(Pieces.lettered(grid, '.').redrawn(now));
  }

  private Outcome<Route<Klotski, Shift>> solve(Motion motion, Budget budget) {
    Pieces blocks = Pieces.lettered(grid, '.');
    Phases phases = Phases.under(budget);
    Outcome<Route<Arrangement, Move>> found = phases.solve(puzzle(blocks, motion)::shortest);
    try {
      return found.map(route -> spellOut(route, blocks, phases)).withWork(phases.work());
    } catch (StoppedException late) {
      return Outcome.<Route<Klotski, Shift>>stopped(late.reason())
          .withLowerBound(found.orElseThrow().length())
          .withWork(phases.work());
    }
  }

  private GridPuzzle puzzle(Pieces blocks, Motion motion) {
    Body hero = blocks.showing(HERO).get(0);
    Offset span = Pieces.span(hero);
    Cell exit = Cell.of(grid.rows() - 1 - span.rows(), (grid.columns() - 1 - span.columns()) / 2);
    Map<Offset, List<Body>> byShape = blocks.all().stream()
        .filter(block -> !block.equals(hero))
        .collect(Collectors.groupingBy(Pieces::span, LinkedHashMap::new, Collectors.toList()));
    GridPuzzle puzzle = GridPuzzle.on(Board.of(grid.where("#"))).with(hero);
    for (List<Body> alike : byShape.values()) {
      puzzle = puzzle.withInterchangeable(alike);
    }
    return puzzle.movedBy(motion).goal(Condition.at(hero, exit));
  }

  private static Route<Klotski, Shift> spellOut(
      Route<Arrangement, Move> route, Pieces blocks, Phases phases) {
    List<Klotski> boards =
        route.states().stream().map(now -> new Klotski(blocks.redrawn(now))).toList();
    List<Shift> shifts = new ArrayList<>();
    for (Move move : route.moves()) {
      char letter = blocks.symbolOf(move.body().orElseThrow());
      shifts.add(boards.get(shifts.size()).shift(letter, move.offset().orElseThrow(), phases));
    }
    return Route.of(boards, shifts, route.cost());
  }

  /** The steps of a move solve a small puzzle of their own, in which one block can move. */
  private Shift shift(char letter, Offset offset, Phases phases) {
    Body block = Body.covering(grid.cellsOf(letter));
    GridPuzzle alone = GridPuzzle.on(Board.of(grid.where("." + letter).complement()))
        .with(block)
        .movedBy(Motion.step())
        .goal(Condition.at(block, block.cells().get(0).plus(offset)));
    List<Move> steps = phases.solve(alone::shortest).orElseThrow().moves();
    return new Shift(
        letter, steps.stream().map(step -> step.direction().orElseThrow()).toList());
  }

  /** Returns the text that {@link #parse} reads, on one line. */
  public String format() {
    return grid.format().replace('\n', '/');
  }

  /** Returns the board in the symbols of {@link #format}. */
  public CharGrid grid() {
    return grid;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Klotski that && grid.equals(that.grid);
  }

  @Override
  public int hashCode() {
    return grid.hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
