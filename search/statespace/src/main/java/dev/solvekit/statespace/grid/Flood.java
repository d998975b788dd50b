package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.graph.Attempt;

/**
 * Breadth-first search over the cells of a board, with an array in place of a hash table. Not
 * thread-safe.
 */
final class Flood extends CellSearch {
  private static final int CELLS_PER_PAYMENT = 256;

  private final Attempt attempt;

  /** For each cell its distance plus one, or 0 if it is not reached. */
  private final int[] marks;

  private int[] layer;
  private int[] next;
  private int nextSize;

  Flood(Steps steps, Attempt attempt) {
    super(steps);
    this.attempt = attempt;
    marks = attempt.memory().ints(steps.board.cells.length);
    layer = new int[64];
    next = new int[64];
  }

  @Override
  boolean run(int[] starts, int target, long cap) {
    next = attempt.memory().ensure(next, starts.length);
    for (int start : starts) {
      next[nextSize] = start;
      nextSize += 1 - marks[start];
      marks[start] = 1;
    }
    for (int depth = 0; nextSize > 0 && !(target != NO_TARGET && reaches(target)); depth++) {
      if (target != NO_TARGET) {
        attempt.prove(depth + 1L);
      }
      advance(depth + 2);
      if (depth == cap) {
        for (int i = 0; i < nextSize; i++) {
          marks[next[i]] = 0;
        }
        return nextSize > 0;
      }
    }
    return false;
  }

  private void advance(int mark) {
    int[] spare = layer;
    layer = next;
    next = spare;
    int size = nextSize;
    nextSize = 0;
    Meter meter = attempt.meter();
    for (int from = 0; from < size; from += CELLS_PER_PAYMENT) {
      int to = Math.min(size, from + CELLS_PER_PAYMENT);
      meter.spend(to - from);
      next = meter.memory().ensure(next, nextSize + (long) (to - from) * steps.deltas.length + 1);
      if (steps.areOrthogonal()) {
        spreadOrthogonally(from, to, mark);
      } else {
        spread(from, to, mark);
      }
    }
  }

  private void spread(int from, int to, int mark) {
    for (int i = from; i < to; i++) {
      for (int move = 0; move < steps.deltas.length; move++) {
        int cell = layer[i] + steps.deltas[move];
        if (cell >= 0 && cell < marks.length && marks[cell] == 0 && steps.allows(layer[i], move)) {
          marks[cell] = mark;
          next[nextSize++] = cell;
        }
      }
    }
  }

  /** Which neighbours are new cannot be predicted, so this has no branch on it. */
  private void spreadOrthogonally(int from, int to, int mark) {
    byte[] cells = steps.board.cells;
    int columns = steps.board.columns();
    int size = nextSize;
    for (int i = from; i < to; i++) {
      int cell = layer[i];
      int exits = cells[cell];
      size = visit(cell - (columns & -((exits >> Ways.UP) & 1)), mark, size);
      size = visit(cell - ((exits >> Ways.LEFT) & 1), mark, size);
      size = visit(cell + ((exits >> Ways.RIGHT) & 1), mark, size);
      size = visit(cell + (columns & -((exits >> Ways.DOWN) & 1)), mark, size);
    }
    nextSize = size;
  }

  /** A closed exit leads back to the cell itself, which is marked. */
  private int visit(int cell, int mark, int size) {
    int old = marks[cell];
    int isNew = (old - 1) >> 31;
    marks[cell] = old | (mark & isNew);
    next[size] = cell;
    return size - isNew;
  }

  @Override
  boolean reaches(int cell) {
    return marks[cell] != 0;
  }

  @Override
  long distance(int cell) {
    return marks[cell] - 1L;
  }

  @Override
  int lengthTo(int target) {
    return marks[target] - 1;
  }

  @Override
  int moveInto(int cell) {
    for (int move = 0; marks[cell] > 1; move++) {
      int from = cell - steps.deltas[move];
      if (from >= 0
          && from < marks.length
          && marks[from] == marks[cell] - 1
          && steps.allows(from, move)) {
        return move;
      }
    }
    return START;
  }
}
