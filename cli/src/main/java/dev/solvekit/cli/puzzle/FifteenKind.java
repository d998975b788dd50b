package dev.solvekit.cli.puzzle;

import com.google.common.collect.Lists;
import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.problems.FifteenPuzzle;
import dev.solvekit.statespace.problems.FifteenSolver;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

final class FifteenKind implements Kind<FifteenPuzzle, Direction> {
  /** One or two numbers, such as the board's own and its moves, and then 16 or 9 tiles. */
  private static final Pattern NUMBERED = Pattern.compile(
      "\\s*(?:\\d+[.:)]?[\\s,]+){1,2}((?:\\d+[\\s,/]+){15}\\d+|(?:\\d[\\s,/]+){8}\\d)\\s*");

  private final boolean blankFirst;

  /** By goal; each is made when the first position needs it. */
  private final Map<FifteenPuzzle, FifteenSolver> solvers = new ConcurrentHashMap<>();

  FifteenKind(boolean blankFirst) {
    this.blankFirst = blankFirst;
  }

  @Override
  public FifteenPuzzle parse(String line) {
    return FifteenPuzzle.parse(line);
  }

  @Override
  public Pattern row() {
    return NUMBERED;
  }

  @Override
  public Outcome<Route<FifteenPuzzle, Direction>> solve(FifteenPuzzle start, Budget budget) {
    int side = start.tiles().rows();
    FifteenPuzzle goal =
        blankFirst ? FifteenPuzzle.blankFirst(side) : FifteenPuzzle.blankLast(side);
    return start.canReach(goal)
        ? solvers.computeIfAbsent(goal, FifteenSolver::towards).solve(start, budget)
        : Outcome.impossible();
  }

  @Override
  public String name(Direction move) {
    return move.format();
  }

  @Override
  public String text(FifteenPuzzle position) {
    IntGrid tiles = position.tiles();
    List<String> cells = Arrays.stream(tiles.toArray())
        .mapToObj(tile -> tile == 0 ? " ." : String.format(Locale.ROOT, "%2d", tile))
        .toList();
    return Lists.partition(cells, tiles.columns()).stream()
        .map(row -> String.join(" ", row))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public BoardCanvas draw(FifteenPuzzle position) {
    IntGrid tiles = position.tiles();
    BoardCanvas canvas = new BoardCanvas(tiles.rows(), tiles.columns(), PIXELS, at -> Colour.PAPER);
    for (Cell cell : tiles.where(tile -> tile != 0).cells()) {
      canvas.block(List.of(cell), Colour.tint(0), String.valueOf(tiles.get(cell)));
    }
    return canvas;
  }

  /** Darkens the tile that has moved, which lies where the blank was. */
  @Override
  public void mark(BoardCanvas canvas, FifteenPuzzle before, Direction move, FifteenPuzzle after) {
    List<Cell> moved = before.tiles().where(tile -> tile == 0).cells();
    canvas.block(moved, Colour.BLUE, String.valueOf(after.tiles().get(moved.get(0))));
  }
}
