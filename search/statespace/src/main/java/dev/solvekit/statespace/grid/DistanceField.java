package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.dense.DistanceArray;
import dev.solvekit.statespace.dense.DistanceIndex;
import dev.solvekit.statespace.dense.Divisor;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.Trail;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.maze.MazeGraph;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * How far each cell of a {@link Maze} is from the nearest start, in moves or in cost. In a maze
 * with layers, a cell has the least distance of its layers.
 *
 * <pre>{@code
 * DistanceField field = Maze.on(Board.of(BitGrid.parse("..#\n..."))).movesFrom(List.of(Cell.of(0, 0)));
 * long far = field.distanceOr(1, 2, -1); // 3
 * int near = field.within(1).count(); // 3
 * IntGrid all = field.distancesOr(-1);
 * }</pre>
 *
 * <p>Five bytes a cell for moves, and eight for costs. Immutable, and thread-safe if the maze's
 * functions are.
 */
public final class DistanceField {
  private final MazeGraph graph;
  private final BoardCells board;

  /** By cell. */
  private final DistanceIndex index;

  DistanceField(MazeGraph graph, DistanceIndex index) {
    this.graph = graph;
    this.board = graph.moves.board;
    this.index = index;
  }

  /** Returns whether the maze's cap cut no way short, so that a cell not reached cannot be. */
  public boolean isComplete() {
    return index.isComplete();
  }

  /** Returns the number of cells that were reached, the starts included. */
  public int reachedCount() {
    return index.reachedCount();
  }

  /** Returns whether {@code cell}, which must lie on the board, was reached. */
  public boolean reaches(Cell cell) {
    return distance(cell).isPresent();
  }

  /** Returns the distance of {@code cell}, if it was reached. */
  public OptionalLong distance(Cell cell) {
    long distance = index.distance(board.indexOf(cell));
    return distance == DistanceArray.UNREACHED ? OptionalLong.empty() : OptionalLong.of(distance);
  }

  /**
   * Returns the distance of {@code cell}, or {@code fallback} if it is unreached or off the board.
   */
  public long distanceOr(Cell cell, long fallback) {
    return distanceOr(cell.row(), cell.column(), fallback);
  }

  /** Returns the distance of a cell, or {@code fallback} if it is unreached or off the board. */
  public long distanceOr(int row, int column, long fallback) {
    if (!board.contains(row, column)) {
      return fallback;
    }
    long distance = index.distance(board.indexOf(row, column));
    return distance == DistanceArray.UNREACHED ? fallback : distance;
  }

  /**
   * Returns the grid of all distances, with {@code fallback} on the cells that were not reached.
   *
   * @throws ArithmeticException if a distance is no {@code int}
   */
  public IntGrid distancesOr(int fallback) {
    if (index.maxDistance() > Integer.MAX_VALUE) {
      throw new ArithmeticException("the distance " + index.maxDistance() + " is no int");
    }
    int[] all = new int[board.cells.length];
    Arrays.fill(all, fallback);
    index.forEachKey(0, Long.MAX_VALUE, cell -> all[cell] = (int) index.distance(cell));
    return IntGrid.copyOf(board.rows(), board.columns(), all);
  }

  /** Returns a best route from a start to {@code cell}, if it was reached. */
  public Optional<Route<Cell, Offset>> routeTo(Cell cell) {
    if (!reaches(cell)) {
      return Optional.empty();
    }
    Trail trail = index.trailTo(board.indexOf(cell));
    return Optional.of(unlimited(meter -> MazeStarts.route(graph.replay(trail, meter))));
  }

  /** Returns the greatest distance, unless nothing was reached. */
  public OptionalLong maxDistance() {
    return reachedCount() == 0 ? OptionalLong.empty() : OptionalLong.of(index.maxDistance());
  }

  /** Returns the cells at the greatest distance. */
  public BitGrid farthest() {
    return at(maxDistance().orElse(0));
  }

  /** Returns the cells whose distance is exactly {@code distance}. */
  public BitGrid at(long distance) {
    return between(distance, distance);
  }

  /** Returns the cells whose distance is at most {@code distance}. */
  public BitGrid within(long distance) {
    return between(0, distance);
  }

  /** Returns the distances of the cells in one of the maze's layers. It takes linear time. */
  public DistanceField inLayer(int layer) {
    Maze.checkLayer(layer, graph.layerCount());
    Divisor cells = graph.moves.cellCount;
    return new DistanceField(
        graph,
        unlimited(meter -> index.byKey(
            cells.value,
            id -> cells.quotient(id) == layer ? cells.remainder(id) : Graph.NONE,
            meter)));
  }

  private BitGrid between(long min, long max) {
    checkArgument(max >= 0, "negative distance: %s", max);
    long[] words = new long[(board.cells.length + Long.SIZE - 1) / Long.SIZE];
    index.forEachKey(min, max, cell -> words[cell / Long.SIZE] |= 1L << cell);
    return BitGrid.fromWords(board.rows(), board.columns(), words);
  }

  private static <T> T unlimited(Function<Meter, T> linearWork) {
    return Meter.run(Budget.unlimited(), meter -> Outcome.solved(linearWork.apply(meter)))
        .orElseThrow();
  }

  @Override
  public String toString() {
    return "DistanceField[" + reachedCount() + " cells]";
  }
}
