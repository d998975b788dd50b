package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.DistanceArray;
import dev.solvekit.statespace.dense.Divisor;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.grid.board.DirectionBits;

/**
 * Breadth-first search of the commonest maze: four neighbours, and walls alone. A wall and a cell
 * that was reached are alike to it, so a step is one load and two stores, with no branch. Like
 * {@link MazeBfs}, it holds one byte a cell. Not thread-safe.
 *
 * <p>It works on <i>squares</i>: the cells with a closed row above and below them, and at least one
 * closed column between one row and the next.
 *
 * <pre>
 *   cells   0 1 2      squares   .  .  .  .
 *           3 4 5                4  5  6  .
 *                                8  9 10  .
 *                                .  .  .  .
 * </pre>
 *
 * <p>Neighbours differ in depth by one at most, so the depth modulo 3 is enough to find the way
 * back (Akers, "A modification of Lee's path connection algorithm", 1967). A square is stamped with
 * it two layers later, when no step can overwrite it any more.
 */
final class OrthogonalBfs implements Bfs.WithTree {
  private static final int CELLS_PER_PAYMENT = 256;
  private static final int CACHE_LINE = 64;
  private static final int STEPS = DirectionBits.COUNT;

  private final MazeGraph graph;
  private final Meter meter;
  private final Divisor columns;
  private final int padding;
  private final Divisor width;
  private final boolean keepsDistances;
  private final DistanceArray distances;

  /** For each square, 1 if it is floor that is not reached; else 0, or later its stamp. */
  private final byte[] open;

  private Layer older = new Layer();
  private Layer last = new Layer();
  private Layer next = new Layer();

  /** The cells of {@link #next}. */
  private int[] cells = {};

  private int depth;
  private int goal = Graph.NONE;

  OrthogonalBfs(MazeGraph graph, boolean keepsDistances, Meter meter) {
    this.graph = graph;
    this.meter = meter;
    this.keepsDistances = keepsDistances;
    columns = graph.moves.columns;
    padding = paddingFor(columns.value);
    width = new Divisor(columns.value + padding);
    open = meter.memory().bytes((graph.moves.board.rows() + 2L) * width.value);
    for (int cell = 0; cell < graph.size(); cell += columns.value) {
      System.arraycopy(graph.moves.board.cells, cell, open, squareOf(cell), columns.value);
    }
    openThoseWithExits(open);
    distances = new DistanceArray(meter.memory());
    if (keepsDistances) {
      distances.ensure(graph.size());
    }
  }

  /**
   * Returns the closed columns after each row. A layer has a cell or two in each row, and rows that
   * lie nearly a multiple of 512 bytes apart would compete for a few sets of the processor's cache.
   */
  private static int paddingFor(int columns) {
    return columns > CACHE_LINE && (columns + 8) % 512 < 16 ? CACHE_LINE : 1;
  }

  private static void openThoseWithExits(byte[] squares) {
    for (int i = 0; i < squares.length; i++) {
      squares[i] = (byte) (((squares[i] & DirectionBits.ALL) + DirectionBits.ALL) >> STEPS);
    }
  }

  @Override
  public boolean start() {
    next.squares = graph.starts();
    next.size = next.squares.length;
    for (int i = 0; i < next.size; i++) {
      next.squares[i] = squareOf(next.squares[i]);
      open[next.squares[i]] = 0;
    }
    return finishLayer();
  }

  @Override
  public boolean advance() {
    spreadLayer();
    depth++;
    if (!keepsDistances) {
      stamp(older, depth - 2);
    }
    boolean found = finishLayer();
    if (found) {
      stamp(last, depth - 1);
    }
    return found;
  }

  @Override
  public boolean canAdvance() {
    spreadLayer();
    return next.size > 0;
  }

  @Override
  public int width() {
    return next.size;
  }

  private void spreadLayer() {
    Layer spare = older;
    older = last;
    last = next;
    next = spare;
    next.size = 0;
    for (int from = 0; from < last.size; from += CELLS_PER_PAYMENT) {
      int to = Math.min(last.size, from + CELLS_PER_PAYMENT);
      next.squares = meter.memory().ensure(next.squares, next.size + (long) STEPS * (to - from));
      meter.spend(to - from);
      next.size = spread(last.squares, from, to, next.squares, next.size);
    }
  }

  private int spread(int[] squares, int from, int to, int[] reached, int reachedBefore) {
    int count = reachedBefore;
    for (int i = from; i < to; i++) {
      int square = squares[i];
      count = enter(square - width.value, reached, count);
      count = enter(square - 1, reached, count);
      count = enter(square + 1, reached, count);
      count = enter(square + width.value, reached, count);
    }
    return count;
  }

  /** Closes a square and lists it, where the next overwrites it unless it was open. */
  private int enter(int square, int[] reached, int count) {
    int wasOpen = open[square];
    open[square] = 0;
    reached[count] = square;
    return count + wasOpen;
  }

  /** Notes the distances of the new layer, and returns whether it holds a goal. */
  private boolean finishLayer() {
    cells = meter.memory().ensure(cells, next.size);
    for (int i = 0; i < next.size; i++) {
      cells[i] = cellOf(next.squares[i]);
    }
    if (keepsDistances) {
      distances.setAll(cells, next.size, depth);
    }
    int first = graph.firstGoal(cells, 0, next.size);
    goal = first < next.size ? cells[first] : Graph.NONE;
    return first < next.size;
  }

  private void stamp(Layer layer, int layerDepth) {
    byte stamp = stampOf(layerDepth);
    for (int i = 0; i < layer.size; i++) {
      open[layer.squares[i]] = stamp;
    }
  }

  private static byte stampOf(int depth) {
    return (byte) (2 + depth % 3);
  }

  private int squareOf(int cell) {
    return cell + columns.quotient(cell) * padding + width.value;
  }

  private int cellOf(int square) {
    return square - width.quotient(square) * padding - columns.value;
  }

  @Override
  public int goal() {
    return goal;
  }

  @Override
  public int[] pathTo(int cell) {
    int[] path = new int[1 + (keepsDistances ? (int) distances.get(cell) : depth)];
    path[path.length - 1] = cell;
    for (int step = path.length - 1; step > 0; step--) {
      path[step - 1] = neighbourAt(step - 1, path[step]);
    }
    return path;
  }

  private int neighbourAt(int wantedDepth, int cell) {
    for (int way = 0; way < STEPS; way++) {
      int neighbour = cell + graph.moves.deltas[way];
      if (graph.moves.allows(cell, way)
          && (keepsDistances
              ? distances.get(neighbour) == wantedDepth
              : open[squareOf(neighbour)] == stampOf(wantedDepth))) {
        return neighbour;
      }
    }
    throw new AssertionError("no way back from cell " + cell);
  }

  @Override
  public DistanceArray distances() {
    return distances;
  }

  private static final class Layer {
    int[] squares = {};
    int size;
  }
}
