package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;

/**
 * The fast path for bodies of one cell, called marbles here, that do nothing but tilt. A marble
 * goes to where it would stop alone, less one cell for each marble that got there first, so the
 * marbles are taken from the front. All four tilts cost one pass over the sorted marbles. A cell's
 * figures for the four ways share one {@code long}, 16 bits each. Not thread-safe.
 */
final class SingleCellTilts implements Rules.Expander {
  private static final int BITS = 16;
  private static final int MASK = (1 << BITS) - 1;

  private final CompiledPuzzle puzzle;
  private final StateBatch out;

  /** By anchor: where a lone marble ends, inverted so that 0 says it is not known yet. */
  private final long[] ends;

  /** By the end of a lane: how many marbles have come to rest in it. */
  private final long[] resting;

  /** Each marble as {@code anchor << 16 | slot}, in rising order. */
  private final int[] marbles;

  /** The words of the four successors. */
  private final long[] words;

  SingleCellTilts(CompiledPuzzle puzzle, StateBatch out, Memory memory) {
    this.puzzle = puzzle;
    this.out = out;
    ends = memory.longs(puzzle.sunk + 1L);
    resting = memory.longs(ends.length);
    marbles = new int[puzzle.slots];
    words = new long[DirectionBits.COUNT * puzzle.packing.width];
    ends[puzzle.sunk] = ~(puzzle.sunk * 0x0001_0001_0001_0001L);
  }

  static boolean suits(CompiledPuzzle puzzle) {
    boolean suits = puzzle.sunk <= Short.MAX_VALUE && puzzle.slots > 0 && !puzzle.hasNumbers;
    for (int slot = 0; suits && slot < puzzle.slots; slot++) {
      suits = puzzle.bodies[slot].motions().onlyTilts()
          && puzzle.footprint(slot, puzzle.start).offsets.length == 1;
    }
    return suits;
  }

  @Override
  public void expand(States states, int index) {
    long firstWord = states.word(index, 0);
    for (int slot = 0; slot < marbles.length; slot++) {
      insert((puzzle.packing.fields[slot].read(firstWord, states, index) << BITS) | slot, slot);
    }
    for (int first = 0, last = marbles.length - 1; last >= 0; first++, last--) {
      roll(marbles[first], DirectionBits.UP);
      roll(marbles[first], DirectionBits.LEFT);
      roll(marbles[last], DirectionBits.DOWN);
      roll(marbles[last], DirectionBits.RIGHT);
    }
    for (int marble : marbles) {
      resting[end(marble, DirectionBits.UP)] = 0;
      resting[end(marble, DirectionBits.DOWN)] = 0;
      resting[end(marble, DirectionBits.LEFT)] = 0;
      resting[end(marble, DirectionBits.RIGHT)] = 0;
    }
    for (int way = 0; way < DirectionBits.COUNT; way++) {
      int added = out.add(words[way], MoveLabels.tilt(way, marbles.length), 1);
      words[way] = 0;
      for (int word = 1; word < puzzle.packing.width; word++) {
        out.setWord(added, word, words[word * DirectionBits.COUNT + way]);
        words[word * DirectionBits.COUNT + way] = 0;
      }
    }
  }

  private void insert(int marble, int count) {
    int anchor = marble >>> BITS;
    if (ends[anchor] == 0) {
      ends[anchor] = ~(walk(anchor, DirectionBits.UP)
          | walk(anchor, DirectionBits.DOWN)
          | walk(anchor, DirectionBits.LEFT)
          | walk(anchor, DirectionBits.RIGHT));
    }
    int place = count;
    for (; place > 0 && marbles[place - 1] > marble; place--) {
      marbles[place] = marbles[place - 1];
    }
    marbles[place] = marble;
  }

  private long walk(int from, int way) {
    byte[] cells = puzzle.board.cells;
    int delta = puzzle.board.deltas[way];
    int end = from;
    while (DirectionBits.has(cells[end], way)) {
      end += delta;
    }
    return (long) ((cells[end] & BoardCells.HOLE) == 0 ? end : puzzle.sunk) << (BITS * way);
  }

  private int end(int marble, int way) {
    return (int) (~ends[marble >>> BITS] >>> (BITS * way)) & MASK;
  }

  private void roll(int marble, int way) {
    int end = end(marble, way);
    int ahead = (int) (resting[end] >>> (BITS * way)) & MASK;
    long stays =
        ((long) end - puzzle.sunk) >>> 63; // 0 for a marble that sinks, and so takes no room.
    resting[end] += stays << (BITS * way);
    AnchorBits field = puzzle.packing.fields[marble & MASK];
    words[field.word * DirectionBits.COUNT + way] |=
        field.write(0, end - ahead * puzzle.board.deltas[way]);
  }
}
