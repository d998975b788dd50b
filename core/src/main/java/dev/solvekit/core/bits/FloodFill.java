package dev.solvekit.core.bits;

/**
 * Flood fill, a word at a time: a worklist algorithm whose items are words, not cells. A word's new
 * cells are dilated until they fill what they can of that word, and are then passed to the words
 * beside, above and below it.
 *
 * <p>Each cell is dry, pending or done, and only moves on in that order. A word is in the queue
 * exactly while it has pending cells, so there are at most as many visits as flooded cells.
 */
public final class FloodFill {
  private final int columns;
  private final boolean diagonals;

  /** The open cells that the flood has not reached. */
  private final long[] dry;

  /** The cells that were reached and have not passed the flood on. */
  private final long[] pending;

  /** The first cell of each row, which is no neighbour of the bit before it. */
  private final long[] rowStarts;

  /** A ring, so that a word gathers cells from all sides while it waits. */
  private final int[] queue;

  private int head;
  private int tail;

  private FloodFill(long[] open, int rows, int columns, boolean diagonals) {
    this.columns = columns;
    this.diagonals = diagonals;
    dry = open.clone();
    pending = new long[open.length];
    queue = new int[2 * Integer.highestOneBit(open.length)];
    rowStarts = new long[open.length + 1];
    for (int row = 0, index = 0; row <= rows; row++, index += columns) {
      rowStarts[index >>> 6] |= 1L << index;
    }
  }

  /** Returns the {@code open} cells that are joined to an open cell of {@code seeds}. */
  public static long[] from(long[] seeds, long[] open, int rows, int columns, boolean diagonals) {
    FloodFill flood = new FloodFill(open, rows, columns, diagonals);
    for (int word = 0; word < seeds.length; word++) {
      flood.reach(word, seeds[word]);
    }
    while (flood.head != flood.tail) {
      flood.visit(flood.queue[flood.head++ & (flood.queue.length - 1)]);
    }
    long[] flooded = flood.pending;
    for (int word = 0; word < open.length; word++) {
      flooded[word] = open[word] & ~flood.dry[word];
    }
    return flooded;
  }

  private void visit(int word) {
    long cells = fillWord(word);
    long hasLeft = ~rowStarts[word];
    long intoPrevious = (cells & hasLeft) << 63;
    long intoNext = (cells >>> 63) & ~rowStarts[word + 1];
    reach(word - 1, intoPrevious);
    reach(word + 1, intoNext);
    if (diagonals) {
      reachAboveAndBelow(word - 1, intoPrevious);
      reachAboveAndBelow(word, widened(cells, hasLeft));
      reachAboveAndBelow(word + 1, intoNext);
    } else {
      reachAboveAndBelow(word, cells);
    }
  }

  /** Returns the word's pending cells and all that they reach without leaving it. */
  private long fillWord(int word) {
    long cells = pending[word];
    long open = dry[word] | cells;
    long openAboveOrBelow = columns < Long.SIZE ? open : 0;
    long hasLeft = ~rowStarts[word];
    for (long before = 0; cells != before; ) {
      before = cells;
      cells = (widened(before, hasLeft) & open)
          | (((before << columns) | (before >>> columns)) & openAboveOrBelow);
    }
    pending[word] = 0;
    dry[word] &= ~cells;
    return cells;
  }

  /** Adds the left and right neighbours that lie in the same word. */
  private static long widened(long cells, long hasLeft) {
    return cells | ((cells << 1) & hasLeft) | ((cells & hasLeft) >>> 1);
  }

  private void reachAboveAndBelow(int word, long cells) {
    reachShifted(word, cells, -columns);
    reachShifted(word, cells, columns);
  }

  /** Cells that move by any {@code distance} land in two words side by side. */
  private void reachShifted(int word, long cells, int distance) {
    int first = word + (distance >> 6);
    reach(first, cells << distance);
    reach(first + 1, cells >>> 1 >>> ~distance);
  }

  private void reach(int word, long cells) {
    long fresh = word >= 0 && word < dry.length ? cells & dry[word] : 0;
    if (fresh != 0) {
      if (pending[word] == 0) {
        queue[tail++ & (queue.length - 1)] = word;
      }
      pending[word] |= fresh;
      dry[word] ^= fresh;
    }
  }
}
