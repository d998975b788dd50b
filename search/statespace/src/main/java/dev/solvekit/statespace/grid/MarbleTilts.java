package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/**
 * The fast path for bodies of one cell that do nothing but tilt. Each goes to the end of its lane,
 * less one cell for each that got there first, and the one in front is taken first. A cell's
 * figures for the four ways share one {@code long}, 16 bits each. Not thread-safe.
 */
final class MarbleTilts implements Rules.Expander {
  private static final int BITS = 16;
  private static final int MASK = (1 << BITS) - 1;

  private final Layout layout;
  private final StateBatch out;

  /** By anchor: where a lone marble ends, inverted so that 0 says it is not known yet. */
  private final long[] ends;

  /** By the end of a lane: how many marbles have come to rest in it. */
  private final long[] resting;

  /** Each marble as {@code anchor << 16 | slot}, in rising order. */
  private final int[] marbles;

  /** The words of the four successors. */
  private final long[] words;

  MarbleTilts(Layout layout, StateBatch out, Memory memory) {
    this.layout = layout;
    this.out = out;
    ends = memory.longs(layout.sunk + 1L);
    resting = memory.longs(ends.length);
    marbles = new int[layout.bodies.length];
    words = new long[Ways.COUNT * layout.width];
    ends[layout.sunk] = ~(layout.sunk * 0x0001_0001_0001_0001L);
  }

  static boolean suits(Layout layout) {
    boolean suits = layout.sunk <= Short.MAX_VALUE && layout.bodies.length > 0;
    for (int slot = 0; suits && slot < layout.bodies.length; slot++) {
      suits = layout.motions[slot].onlyTilts() && layout.shapes[slot].offsets.length == 1;
    }
    return suits;
  }

  @Override
  public void expand(States states, int index) {
    for (int slot = 0; slot < marbles.length; slot++) {
      insert((layout.fields[slot].read(states, index) << BITS) | slot, slot);
    }
    for (int first = 0, last = marbles.length - 1; last >= 0; first++, last--) {
      roll(marbles[first], Ways.UP);
      roll(marbles[first], Ways.LEFT);
      roll(marbles[last], Ways.DOWN);
      roll(marbles[last], Ways.RIGHT);
    }
    for (int marble : marbles) {
      resting[end(marble, Ways.UP)] = 0;
      resting[end(marble, Ways.DOWN)] = 0;
      resting[end(marble, Ways.LEFT)] = 0;
      resting[end(marble, Ways.RIGHT)] = 0;
    }
    for (int way = 0; way < Ways.COUNT; way++) {
      int added = out.add(words[way], Labels.tilt(way, marbles.length), 1);
      words[way] = 0;
      for (int word = 1; word < layout.width; word++) {
        out.setWord(added, word, words[word * Ways.COUNT + way]);
        words[word * Ways.COUNT + way] = 0;
      }
    }
  }

  private void insert(int marble, int count) {
    int anchor = marble >>> BITS;
    if (ends[anchor] == 0) {
      ends[anchor] = ~(walk(anchor, Ways.UP)
          | walk(anchor, Ways.DOWN)
          | walk(anchor, Ways.LEFT)
          | walk(anchor, Ways.RIGHT));
    }
    int place = count;
    for (; place > 0 && marbles[place - 1] > marble; place--) {
      marbles[place] = marbles[place - 1];
    }
    marbles[place] = marble;
  }

  private long walk(int from, int way) {
    byte[] cells = layout.board.cells;
    int delta = layout.board.deltas[way];
    int end = from;
    while (Ways.has(cells[end], way)) {
      end += delta;
    }
    return (long) ((cells[end] & Board.HOLE) == 0 ? end : layout.sunk) << (BITS * way);
  }

  private int end(int marble, int way) {
    return (int) (~ends[marble >>> BITS] >>> (BITS * way)) & MASK;
  }

  private void roll(int marble, int way) {
    int end = end(marble, way);
    int ahead = (int) (resting[end] >>> (BITS * way)) & MASK;
    long stays =
        ((long) end - layout.sunk) >>> 63; // 0 for a marble that sinks, and so takes no room.
    resting[end] += stays << (BITS * way);
    Field field = layout.fields[marble & MASK];
    words[field.word * Ways.COUNT + way] |= field.write(0, end - ahead * layout.board.deltas[way]);
  }
}
