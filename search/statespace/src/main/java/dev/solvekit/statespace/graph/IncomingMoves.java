package dev.solvekit.statespace.graph;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;

/**
 * The moves into each state, as linked lists, in 34 bits a move. A move is only its link. Moves are
 * added in the order of their sources, so one bit for each, set where a source's moves end, tells
 * where it came from. The head of a list is kept in the store's column of parents.
 */
final class IncomingMoves {
  /** The end of a list. Moves are numbered down from it, so that none is taken for a distance. */
  static final int END = GoalDistances.DEAD;

  private static final int BLOCK = Integer.SIZE;

  private final StateStore store;

  /** By the place of a move: the next move of its list. */
  private final PagedArray.OfInt links;

  /** For each 32 places: the source of the first in the high half, and their bits in the low. */
  private final PagedArray.OfLong blocks;

  private int count;

  IncomingMoves(StateStore store, Memory memory) {
    this.store = store;
    links = new PagedArray.OfInt(memory, PagedArray.SMALL_PAGES);
    blocks = new PagedArray.OfLong(memory, PagedArray.SMALL_PAGES);
  }

  /**
   * Adds the moves of a batch whose keys have their ids. They are those of the sources from
   * {@code first} to before {@code end}, which follow the last batch's. A move that changes nothing
   * is left out.
   */
  void add(StateBatch batch, int first, int end) {
    long most = (long) count + batch.size() + end - first;
    if (most > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY);
    }
    links.ensure(most);
    blocks.ensure(most / BLOCK + 1);
    for (int source = first, index = 0; source < end; source++) {
      int place = count;
      for (; index < batch.size() && batch.source(index) == source; index++) {
        int target = batch.ids[index];
        if (target != source) {
          links.set(place, store.parent(target));
          store.setParent(target, numberOf(place++));
        }
      }
      endSource(source, Math.max(place, count + 1));
    }
  }

  /** Gives the places up to {@code end} to a source. One with no moves takes a place unused. */
  private void endSource(int source, int end) {
    int last = (end - 1) / BLOCK;
    for (int block = (count + BLOCK - 1) / BLOCK; block <= last; block++) {
      blocks.set(block, (long) source << Integer.SIZE);
    }
    blocks.set(last, blocks.get(last) | 1L << ((end - 1) % BLOCK));
    count = end;
  }

  int next(int move) {
    return links.get(numberOf(move));
  }

  int source(int move) {
    int place = numberOf(move);
    long block = blocks.get(place / BLOCK);
    return (int) (block >>> Integer.SIZE) + Integer.bitCount((int) block & ((1 << place) - 1));
  }

  /** Turns a move's place into its number, and back. */
  private static int numberOf(int place) {
    return END - 1 - place;
  }
}
