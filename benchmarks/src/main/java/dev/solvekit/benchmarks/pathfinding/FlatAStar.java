package dev.solvekit.benchmarks.pathfinding;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.Arrays;

/**
 * A* as a game would have it: flat arrays that are stamped, not cleared; each cell's moves worked
 * out beforehand; the octile estimate; and a binary heap of {@code long}s that breaks ties towards
 * the goal.
 */
final class FlatAStar {
  static final int STRAIGHT = 2378;
  static final int DIAGONAL = 3363;

  private static final int CELL_BITS = 22;
  private static final int TIE_BITS = 12;
  private static final int[] DOWN = {-1, 0, 0, 1, -1, -1, 1, 1};
  private static final int[] ACROSS = {0, -1, 1, 0, -1, 1, -1, 1};

  private final int columns;
  private final byte[] moves;

  /** A cell's stamp, cost and parent side by side. The stamp is negated once it is closed. */
  private final int[] records;

  private long[] heap = new long[1024];
  private int size;
  private int stamp;
  private int[] path = {};

  FlatAStar(BitGrid walls) {
    columns = walls.columns();
    moves = new byte[walls.cellCount()];
    records = new int[3 * moves.length];
    for (int cell = 0; cell < moves.length; cell++) {
      for (int move = 0; move < DOWN.length; move++) {
        int row = cell / columns + DOWN[move];
        int column = cell % columns + ACROSS[move];
        if (walls.contains(row, column)
            && !walls.get(row, column)
            && !walls.get(row, cell % columns)
            && !walls.get(cell / columns, column)) {
          moves[cell] |= (byte) (1 << move);
        }
      }
    }
  }

  /** Finds the cells of a cheapest route, and returns its cost. */
  int search(Cell from, Cell to) {
    int start = from.row() * columns + from.column();
    int goal = to.row() * columns + to.column();
    stamp++;
    size = 0;
    offer(start, 0, start, 0);
    for (int cell = pop(); cell != goal; cell = pop()) {
      if (records[3 * cell] < 0) {
        continue;
      }
      records[3 * cell] = -stamp;
      int rowsLeft = to.row() - cell / columns;
      int columnsLeft = to.column() - cell % columns;
      for (int rest = moves[cell] & 0xFF; rest != 0; rest &= rest - 1) {
        int move = Integer.numberOfTrailingZeros(rest);
        int next = cell + DOWN[move] * columns + ACROSS[move];
        int cost = records[3 * cell + 1] + (move < 4 ? STRAIGHT : DIAGONAL);
        if (Math.abs(records[3 * next]) != stamp || cost < records[3 * next + 1]) {
          int down = Math.abs(rowsLeft - DOWN[move]);
          int across = Math.abs(columnsLeft - ACROSS[move]);
          offer(
              next,
              cost,
              cell,
              Math.min(down, across) * DIAGONAL + Math.abs(down - across) * STRAIGHT);
        }
      }
    }
    int length = 1;
    for (int cell = goal; cell != start; cell = records[3 * cell + 2]) {
      length++;
    }
    path = new int[length];
    for (int cell = goal; length > 0; cell = records[3 * cell + 2]) {
      path[--length] = cell;
    }
    return records[3 * path[path.length - 1] + 1];
  }

  private void offer(int cell, int cost, int parent, int estimate) {
    records[3 * cell] = stamp;
    records[3 * cell + 1] = cost;
    records[3 * cell + 2] = parent;
    long key = ((long) (cost + estimate) << TIE_BITS | estimate >> 11) << CELL_BITS | cell;
    if (size + 1 == heap.length) {
      heap = Arrays.copyOf(heap, 2 * heap.length);
    }
    raise(++size, key);
  }

  private int pop() {
    long first = heap[1];
    long last = heap[size];
    heap[size--] = Long.MAX_VALUE;
    int hole = 1;
    for (int child = 2; child <= size; child = 2 * hole) {
      child += (int) ((heap[child + 1] - heap[child]) >>> 63);
      heap[hole] = heap[child];
      hole = child;
    }
    raise(hole, last);
    return (int) first & ((1 << CELL_BITS) - 1);
  }

  private void raise(int from, long key) {
    int hole = from;
    for (; hole > 1 && key < heap[hole / 2]; hole /= 2) {
      heap[hole] = heap[hole / 2];
    }
    heap[hole] = key;
  }
}
