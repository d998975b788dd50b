package dev.solvekit.statespace.grid.bodies;

import static dev.solvekit.statespace.grid.board.DirectionBits.DOWN;
import static dev.solvekit.statespace.grid.board.DirectionBits.LEFT;
import static dev.solvekit.statespace.grid.board.DirectionBits.RIGHT;
import static dev.solvekit.statespace.grid.board.DirectionBits.UP;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;

/**
 * The fast path for bodies of one cell, called marbles here, that do nothing but tilt. A marble
 * goes to where it would stop alone, less one cell for each marble ahead of it that would stop
 * there too. A cell for each of the four ways shares one {@code long}, so all four tilts cost one
 * pass over the pairs of marbles, with no branch. Not thread-safe.
 *
 * <pre>
 *   bit   63 .. 48   47 .. 32   31 .. 16   15 .. 0
 *         right      left       down       up          the top bit of each is spare
 * </pre>
 */
final class SingleCellTilts implements Rules.Expander {
  private static final int BITS = 16;
  private static final int MASK = (1 << BITS) - 1;
  private static final long ONE_IN_EACH = 0x0001_0001_0001_0001L;

  /** The ways in which the lower of two anchors is ahead. */
  private static final long UP_AND_LEFT = inWay(MASK, UP) | inWay(MASK, LEFT);

  /** By a set of ways: all ones in each of them. */
  private static final long[] OPEN = new long[DirectionBits.ALL + 1];

  static {
    for (int ways = 1; ways < OPEN.length; ways++) {
      OPEN[ways] = (OPEN[ways >> 1] << BITS) | ((ways & 1L) * MASK);
    }
  }

  private final StateBatch out;
  private final AnchorBits[] fields;
  private final int width;
  private final long sunkInEach;

  /** How far apart in index two neighbours are, each way. */
  private final long strides;

  /** By anchor: where a lone marble ends. */
  private final long[] ends;

  /** By slot: where the marble is, and where the four tilts leave it. */
  private final int[] anchors;

  private final long[] after;

  SingleCellTilts(CompiledPuzzle puzzle, StateBatch out, Memory memory) {
    this.out = out;
    fields = puzzle.packing.fields;
    width = puzzle.packing.width;
    sunkInEach = puzzle.sunkAnchor * ONE_IN_EACH;
    int columns = puzzle.board.columns();
    strides = inWay(columns, UP) | inWay(columns, DOWN) | inWay(1, LEFT) | inWay(1, RIGHT);
    anchors = new int[puzzle.slots];
    after = new long[puzzle.slots];
    ends = memory.longs(puzzle.sunkAnchor + 1L);
    ends[puzzle.sunkAnchor] = sunkInEach;
    findEnds(puzzle.board.cells, columns);
  }

  static boolean suits(CompiledPuzzle puzzle) {
    boolean suits = puzzle.cellCount <= Short.MAX_VALUE && puzzle.slots > 0 && !puzzle.hasNumbers;
    for (int slot = 0; suits && slot < puzzle.slots; slot++) {
      suits = puzzle.bodies[slot].motions().onlyTilts()
          && puzzle.footprint(slot, puzzle.start).offsets.length == 1;
    }
    return suits;
  }

  /** A marble that can step ends where it would from the next cell, so two sweeps find all. */
  private void findEnds(byte[] cells, int columns) {
    long beside = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      long here = (cells[cell] & BoardCells.HOLE) == 0 ? cell * ONE_IN_EACH : sunkInEach;
      long above = cell < columns ? 0 : ends[cell - columns];
      beside = onwardIfOpen(cells[cell], here, above, UP, beside, LEFT);
      ends[cell] = beside;
    }
    for (int cell = cells.length - 1; cell >= 0; cell--) {
      long below = cell < cells.length - columns ? ends[cell + columns] : 0;
      beside = onwardIfOpen(cells[cell], ends[cell], below, DOWN, beside, RIGHT);
      ends[cell] = beside;
    }
  }

  /** Returns {@code here} with the ends of two neighbours, each in its way if that is an exit. */
  private static long onwardIfOpen(
      int exits, long here, long one, int oneWay, long other, int otherWay) {
    long open = OPEN[exits & DirectionBits.ALL];
    return here
        ^ ((here ^ one) & open & inWay(MASK, oneWay))
        ^ ((here ^ other) & open & inWay(MASK, otherWay));
  }

  @Override
  public void expand(States states, int index) {
    long firstWord = states.word(index, 0);
    for (int slot = 0; slot < anchors.length; slot++) {
      roll(slot, fields[slot].read(firstWord, states, index));
    }
    int first = out.size();
    for (int word = 0, slot = 0; word < width; word++) {
      long up = 0;
      long down = 0;
      long left = 0;
      long right = 0;
      for (; slot < after.length && fields[slot].word == word; slot++) {
        up |= fields[slot].write(0, wayOf(after[slot], UP));
        down |= fields[slot].write(0, wayOf(after[slot], DOWN));
        left |= fields[slot].write(0, wayOf(after[slot], LEFT));
        right |= fields[slot].write(0, wayOf(after[slot], RIGHT));
      }
      put(first, UP, word, up);
      put(first, DOWN, word, down);
      put(first, LEFT, word, left);
      put(first, RIGHT, word, right);
    }
  }

  /** Rolls a marble. Where it would end with one of a lower slot, the one behind is set back. */
  private void roll(int slot, int anchor) {
    long end = ends[anchor];
    long stays = strides & ~waysEqual(end, sunkInEach);
    long stop = end;
    for (int other = 0; other < slot; other++) {
      long setBack = stays & waysEqual(end, ends[anchors[other]]);
      long forwards = setBack & UP_AND_LEFT;
      long backwards = forwards - setBack;
      // All ones if this marble has the higher anchor, and so is behind going up or left.
      long ifHigher = ((long) anchors[other] - anchor) >> (Long.SIZE - 1);
      stop += (forwards & ifHigher) | (backwards & ~ifHigher);
      after[other] += (backwards & ifHigher) | (forwards & ~ifHigher);
    }
    anchors[slot] = anchor;
    after[slot] = stop;
  }

  /** Returns all ones in the ways in which the two have the same cell. */
  private static long waysEqual(long one, long other) {
    long differ = ((one ^ other) + Short.MAX_VALUE * ONE_IN_EACH) >>> (BITS - 1);
    return (~differ & ONE_IN_EACH) * MASK;
  }

  private void put(int first, int way, int word, long value) {
    if (word == 0) {
      out.add(value, MoveLabels.tilt(way, anchors.length), 1);
    } else {
      out.setWord(first + way, word, value);
    }
  }

  private static long inWay(int value, int way) {
    return (long) value << (BITS * way);
  }

  private static int wayOf(long all, int way) {
    return (int) (all >>> (BITS * way)) & MASK;
  }
}
