package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.DistanceArray;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.Arrays;

/**
 * The fast path for leaps to one goal on a board of up to 128 cells, as those of chess, xiangqi and
 * janggi are. A set of cells is two words, a <i>low</i> and a <i>high</i> one, and a whole layer
 * makes one leap by a mask and a rotation. Not thread-safe.
 */
final class BitboardBfs implements Bfs.WithTree {
  private static final int MAX_CELLS = 2 * Long.SIZE;

  private final MazeGraph graph;
  private final int[] deltas;
  private final Meter meter;

  /** By leap: the cells that it can be made from. */
  private final long[] origins;

  /** By depth: the cells that are reached within so many leaps. Those of depth -1 come first. */
  private long[] reached = new long[16];

  /** Where the cells of the present depth are. */
  private int last = 2;

  BitboardBfs(MazeGraph graph, Meter meter) {
    this.graph = graph;
    this.meter = meter;
    deltas = graph.moves.deltas;
    origins = new long[2 * deltas.length];
    findOrigins(graph.moves.board, graph.moves.leaps);
  }

  static boolean suits(MazeGraph graph) {
    return graph.moves.areLeaps()
        && graph.goalCell != Graph.NONE
        && graph.size() <= MAX_CELLS
        && graph.moves.board.columns() < Long.SIZE;
  }

  private void findOrigins(BoardCells board, LeapSquares[] leaps) {
    long holesLow = board.cellsWith(BoardCells.HOLE, 0);
    long holesHigh = board.cellsWith(BoardCells.HOLE, Long.SIZE);
    long wallsLow = board.cellsWith(BoardCells.WALL, 0);
    long wallsHigh = board.cellsWith(BoardCells.WALL, Long.SIZE);
    int columns = board.columns();
    long edgeLow = 0;
    long edgeHigh = 0;
    for (int cell = 0; cell < board.cells.length; cell += columns) {
      edgeLow |= cell < Long.SIZE ? 1L << cell : 0;
      edgeHigh |= cell < Long.SIZE ? 0 : 1L << cell;
    }
    for (int move = 0; move < leaps.length; move++) {
      LeapSquares leap = leaps[move];
      int first = columns * Math.min(Math.max(0, leap.up), MAX_CELLS);
      int end = columns * Math.max(0, board.rows() - Math.max(0, leap.down));
      long row = below(columns - Math.max(0, leap.right)) & ~below(leap.left);
      long rowsLow = edgeLow & below(end) & ~below(first);
      long rowsHigh = edgeHigh & below(end - Long.SIZE) & ~below(first - Long.SIZE);
      // The product repeats the row at the first cell of each row that the leap fits.
      long low = row * rowsLow;
      long high = row * rowsHigh + Math.multiplyHigh(row, rowsLow) + (row & (rowsLow >> 63));
      low &= ~holesLow & ~rotated(wallsLow, wallsHigh, -deltas[move]);
      high &= ~holesHigh & ~rotated(wallsHigh, wallsLow, -deltas[move]);
      for (Offset pass : leap.passes) {
        low &= ~rotated(wallsLow | holesLow, wallsHigh | holesHigh, -board.delta(pass));
        high &= ~rotated(wallsHigh | holesHigh, wallsLow | holesLow, -board.delta(pass));
      }
      origins[2 * move] = low;
      origins[2 * move + 1] = high;
    }
  }

  /** Returns the bits of a word whose places are less than {@code end}, which may be any. */
  private static long below(int end) {
    return end <= 0 ? 0 : end >= Long.SIZE ? -1 : (1L << end) - 1;
  }

  /** Returns what one word of a set becomes when {@code delta} is added to each cell. */
  private static long rotated(long word, long otherWord, int delta) {
    long ownBits = (-1L << delta) ^ -((delta >> 6) & 1);
    return (Long.rotateLeft(word, delta) & ownBits)
        | (Long.rotateLeft(otherWord, delta) & ~ownBits);
  }

  private static boolean has(long[] sets, int place, int cell) {
    return ((sets[place + (cell >> 6)] >>> cell) & 1) != 0;
  }

  @Override
  public boolean start() {
    for (int cell : graph.startCells) {
      reached[last + (cell >> 6)] |= 1L << cell;
    }
    return has(reached, last, graph.goalCell);
  }

  @Override
  public boolean advance() {
    meter.spend(width());
    long low = reached[last];
    long high = reached[last + 1];
    long nextLow = low;
    long nextHigh = high;
    for (int move = 0; move < deltas.length; move++) {
      long fromLow = low & origins[2 * move];
      long fromHigh = high & origins[2 * move + 1];
      nextLow |= rotated(fromLow, fromHigh, deltas[move]);
      nextHigh |= rotated(fromHigh, fromLow, deltas[move]);
    }
    last += 2;
    if (last == reached.length) {
      reached = Arrays.copyOf(reached, 2 * last);
    }
    reached[last] = nextLow;
    reached[last + 1] = nextHigh;
    return has(reached, last, graph.goalCell);
  }

  @Override
  public boolean canAdvance() {
    advance();
    return width() > 0;
  }

  @Override
  public int width() {
    return Long.bitCount(reached[last] ^ reached[last - 2])
        + Long.bitCount(reached[last + 1] ^ reached[last - 1]);
  }

  @Override
  public int goal() {
    return graph.goalCell;
  }

  @Override
  public int[] pathTo(int cell) {
    int[] path = new int[last / 2];
    path[path.length - 1] = cell;
    for (int step = path.length - 1; step > 0; step--) {
      path[step - 1] = cellBefore(path[step], 2 * step);
    }
    return path;
  }

  /**
   * Returns the cell, of the set at {@code place}, from which the first leap to {@code cell} is.
   */
  private int cellBefore(int cell, int place) {
    for (int move = 0; ; move++) {
      int from = (cell - deltas[move]) & (MAX_CELLS - 1);
      if (((reached[place + (from >> 6)] & origins[2 * move + (from >> 6)]) >>> from & 1) != 0) {
        return from;
      }
    }
  }

  @Override
  public DistanceArray distances() {
    return new DistanceArray(meter.memory());
  }
}
