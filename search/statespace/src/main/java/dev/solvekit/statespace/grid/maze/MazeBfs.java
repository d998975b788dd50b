package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.grid.board.DirectionBits;

/** Breadth-first search over the cells of a board, in one byte a cell. Not thread-safe. */
public final class MazeBfs extends MazeSearch {
  private static final int CELLS_PER_PAYMENT = 256;

  private final Attempt attempt;

  /** By cell, if there is no target. */
  private int[] distances = {};

  private int[] layer = {};
  private int[] next = {};
  private int nextSize;
  private int depth;

  public MazeBfs(MazeMoves steps, Attempt attempt) {
    super(steps, attempt.memory());
    this.attempt = attempt;
  }

  @Override
  public boolean run(int[] starts, int target, long cap) {
    if (target == NO_TARGET) {
      distances = attempt.memory().ints(steps.board.cells.length);
    }
    markStarts(starts);
    if (target != NO_TARGET && reaches(target)) {
      return false;
    }
    for (; nextSize > 0; depth++) {
      if (target != NO_TARGET) {
        attempt.prove(depth + 1L);
        if (depth < cap && stepOnto(target)) {
          depth++;
          return false;
        }
      }
      advance();
      if (depth == cap) {
        for (int i = 0; i < nextSize; i++) {
          arrivals[margin + next[i]] = 0;
        }
        return nextSize > 0;
      }
      for (int i = 0; target == NO_TARGET && i < nextSize; i++) {
        distances[next[i]] = depth + 1;
      }
    }
    return false;
  }

  private void markStarts(int[] starts) {
    int length = Math.max(starts.length, Math.min(steps.board.cells.length + 1, CELLS_PER_PAYMENT));
    next = attempt.memory().ints(length);
    layer = attempt.memory().ints(length);
    for (int start : starts) {
      next[nextSize] = start;
      nextSize += reaches(start) ? 0 : 1;
      arrivals[margin + start] = START;
    }
  }

  /** Looks back from the target for a cell that is reached, which spares making the last layer. */
  private boolean stepOnto(int target) {
    for (int move = 0; move < steps.deltas.length; move++) {
      int from = target - steps.deltas[move];
      if (from >= 0
          && from < steps.board.cells.length
          && reaches(from)
          && steps.fits(from / margin, from % margin, move) != 0
          && steps.allows(from, move)) {
        arrivals[margin + target] = (byte) (move + 1);
        return true;
      }
    }
    return false;
  }

  private void advance() {
    int[] spare = layer;
    layer = next;
    next = spare;
    int size = nextSize;
    nextSize = 0;
    Meter meter = attempt.meter();
    for (int from = 0; from < size; from += CELLS_PER_PAYMENT) {
      int to = Math.min(size, from + CELLS_PER_PAYMENT);
      long most = nextSize + (long) (to - from) * steps.deltas.length;
      next = meter.memory().ensure(next, Math.min(most, steps.board.cells.length) + 1);
      meter.spend(to - from);
      if (steps.areOrthogonal()) {
        spreadOrthogonally(from, to);
      } else {
        for (int i = from; i < to; i++) {
          spread(layer[i]);
        }
      }
    }
  }

  /** Which neighbours are new cannot be predicted, so they are sifted with no branch on it. */
  private void spread(int cell) {
    int[] deltas = steps.deltas;
    int row = cell / margin;
    int column = cell - row * margin;
    long untried = 0;
    for (int move = 0; move < deltas.length; move++) {
      int landing = cell + (deltas[move] & steps.fits(row, column, move));
      untried |= ((arrivals[margin + landing] & 0xFFL) - 1) >>> 63 << move;
    }
    for (; untried != 0; untried &= untried - 1) {
      int move = Long.numberOfTrailingZeros(untried);
      if (steps.allows(cell, move) && !reaches(cell + deltas[move])) {
        arrivals[margin + cell + deltas[move]] = (byte) (move + 1);
        next[nextSize++] = cell + deltas[move];
      }
    }
  }

  private void spreadOrthogonally(int from, int to) {
    byte[] cells = steps.board.cells;
    int size = nextSize;
    for (int i = from; i < to; i++) {
      int cell = layer[i];
      int exits = cells[cell];
      size = visit(cell - margin, exits, DirectionBits.UP, size);
      size = visit(cell - 1, exits, DirectionBits.LEFT, size);
      size = visit(cell + 1, exits, DirectionBits.RIGHT, size);
      size = visit(cell + margin, exits, DirectionBits.DOWN, size);
    }
    nextSize = size;
  }

  /** Has no branch: it always writes, but changes nothing unless the cell is open and new. */
  private int visit(int cell, int exits, int way, int size) {
    int old = arrivals[margin + cell] & 0xFF;
    int isNew = ((old - 1) >>> 31) & (exits >> way);
    arrivals[margin + cell] = (byte) (old + isNew * (way + 1));
    next[size] = cell;
    return size + isNew;
  }

  @Override
  public long distance(int cell) {
    return distances.length == 0 ? depth : distances[cell];
  }
}
