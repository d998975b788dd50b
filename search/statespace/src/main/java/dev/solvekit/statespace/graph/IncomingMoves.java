package dev.solvekit.statespace.graph;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;

/** The moves into each state, as linked lists: four bytes a state and eight a move. */
final class IncomingMoves {
  /** The end of a list. Moves are numbered from 1. */
  static final int END = 0;

  /** By id: the last move into it that was added. */
  private final PagedArray.OfInt heads;

  /** By move: its source in the high half, and the next move of its list in the low. */
  private final PagedArray.OfLong links;

  private int count;

  IncomingMoves(Memory memory) {
    heads = new PagedArray.OfInt(memory);
    links = new PagedArray.OfLong(memory);
  }

  /** Adds the moves of a batch whose keys have their ids, all below {@code states}. */
  void add(StateBatch batch, int states) {
    if (batch.size() > Memory.MAX_ARRAY_LENGTH - count) {
      throw new LimitReached(StopReason.MEMORY);
    }
    heads.ensure(states);
    links.ensure(count + batch.size() + 1L);
    for (int i = 0; i < batch.size(); i++) {
      links.set(++count, (long) batch.source(i) << Integer.SIZE | heads.get(batch.ids[i]));
      heads.set(batch.ids[i], count);
    }
  }

  int first(int id) {
    return heads.get(id);
  }

  int next(int move) {
    return (int) links.get(move);
  }

  int source(int move) {
    return (int) (links.get(move) >>> Integer.SIZE);
  }

  /** Books the lists as no longer held. Nothing may follow this call. */
  void release() {
    heads.release();
    links.release();
  }
}
