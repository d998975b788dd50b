package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.DistanceArray;
import dev.solvekit.statespace.dense.Graph;

/**
 * Breadth-first search of a maze whose board alone says where a move can go (Lee, "An algorithm for
 * path connections and its applications", 1961). It is the fast path beside the general search: it
 * writes no moves out, and holds one byte a cell and two layers. This class expands one layer; the
 * loop over layers is {@code Bfs.run}. Not thread-safe.
 */
final class MazeBfs implements Bfs.WithTree {
  private static final int CELLS_PER_PAYMENT = 256;

  /** The arrival at a start. That of a cell which is not reached is 0. */
  private static final byte START = -1;

  private final MazeGraph graph;
  private final MazeMoves moves;
  private final Meter meter;
  private final boolean keepsDistances;
  private final DistanceArray distances;

  /** For each cell, one more than the move by which it was reached. */
  private final byte[] arrivals;

  private int[] layer = {};
  private int[] next = {};
  private int nextSize;
  private int depth;
  private int goal = Graph.NONE;

  MazeBfs(MazeGraph graph, boolean keepsDistances, Meter meter) {
    this.graph = graph;
    this.moves = graph.moves;
    this.meter = meter;
    this.keepsDistances = keepsDistances;
    arrivals = meter.memory().bytes(graph.size());
    distances = new DistanceArray(meter.memory());
    if (keepsDistances) {
      distances.ensure(graph.size());
    }
  }

  @Override
  public boolean start() {
    next = graph.starts();
    nextSize = next.length;
    for (int start : next) {
      arrivals[start] = START;
    }
    return finishLayer();
  }

  @Override
  public boolean advance() {
    depth++;
    if (graph.goalCell != Graph.NONE && stepOnto(graph.goalCell)) {
      goal = graph.goalCell;
      return true;
    }
    spreadLayer();
    return graph.goalCell == Graph.NONE && finishLayer();
  }

  @Override
  public boolean canAdvance() {
    spreadLayer();
    return nextSize > 0;
  }

  @Override
  public int width() {
    return nextSize;
  }

  /** Notes the distances of the new layer, and returns whether it holds a goal. */
  private boolean finishLayer() {
    if (keepsDistances) {
      distances.setAll(next, nextSize, depth);
    }
    int first = graph.firstGoal(next, 0, nextSize);
    goal = first < nextSize ? next[first] : Graph.NONE;
    return first < nextSize;
  }

  /** Looks back from the target for a cell that is reached, which spares making the last layer. */
  private boolean stepOnto(int target) {
    for (int move = 0; move < moves.deltas.length; move++) {
      int from = target - moves.deltas[move];
      if (from >= 0 && from < graph.size() && arrivals[from] != 0 && moves.allows(from, move)) {
        arrivals[target] = (byte) (move + 1);
        return true;
      }
    }
    return false;
  }

  private void spreadLayer() {
    int[] spare = layer;
    layer = next;
    next = spare;
    int size = nextSize;
    nextSize = 0;
    for (int from = 0; from < size; from += CELLS_PER_PAYMENT) {
      int to = Math.min(size, from + CELLS_PER_PAYMENT);
      long most = nextSize + (long) (to - from) * moves.deltas.length;
      if (most >= next.length) {
        next = meter.memory().ensure(next, Math.min(most + CELLS_PER_PAYMENT, graph.size()) + 1);
      }
      meter.spend(to - from);
      if (moves.areLeaps()) {
        for (int i = from; i < to; i++) {
          leap(layer[i]);
        }
      } else {
        for (int i = from; i < to; i++) {
          spread(layer[i]);
        }
      }
    }
  }

  /** The squares of a leap take long to test, so the new landings are found first. */
  private void leap(int cell) {
    int[] deltas = moves.deltas;
    int row = moves.columns.quotient(cell);
    int column = cell - row * moves.columns.value;
    long untried = 0;
    for (int move = 0; move < deltas.length; move++) {
      int landing = cell + (deltas[move] & moves.fits(row, column, move));
      untried |= ((arrivals[landing] & 0xFFL) - 1) >>> 63 << move;
    }
    for (; untried != 0; untried &= untried - 1) {
      int move = Long.numberOfTrailingZeros(untried);
      if (moves.leaps[move].isOpen(moves.board, cell)) {
        nextSize = visit(cell + deltas[move], 1, move, nextSize);
      }
    }
  }

  private void spread(int cell) {
    long allowed = moves.allowedFrom(cell);
    int size = nextSize;
    for (int move = 0; move < moves.deltas.length; move++) {
      int isAllowed = (int) (allowed >>> move) & 1;
      size = visit(cell + (moves.deltas[move] & -isAllowed), isAllowed, move, size);
    }
    nextSize = size;
  }

  /**
   * Has no branch: it always writes, but changes nothing unless the cell is new and the low bit of
   * {@code isAllowed} is set.
   */
  private int visit(int cell, int isAllowed, int move, int size) {
    int old = arrivals[cell] & 0xFF;
    int isNew = ((old - 1) >>> 31) & isAllowed;
    arrivals[cell] = (byte) (old + isNew * (move + 1));
    next[size] = cell;
    return size + isNew;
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
      path[step - 1] = path[step] - moves.deltas[arrivals[path[step]] - 1];
    }
    return path;
  }

  @Override
  public DistanceArray distances() {
    return distances;
  }
}
