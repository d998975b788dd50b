package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;
import java.util.Arrays;

/**
 * The fast path for steps and slides on a board whose cells fit one {@code long}. For each place of
 * a body it keeps a record of the moves that the bare board allows, so that a move is legal if one
 * mask misses the other bodies. Not thread-safe.
 *
 * <pre>
 *   | cells covered | end of this record | cells swept, change to the state, label | ... |
 *                                          one move
 * </pre>
 */
final class MoveTable implements Rules.Expander {
  private static final int HEAD = 2;
  private static final int MOVE = 3;
  private static final int FIRST_POOL = 512;

  private final CompiledPuzzle puzzle;
  private final StateBatch out;
  private final Memory memory;

  /** For each slot and code, where its record is; 0 until it is needed. */
  private final int[][] records;

  private final int[] current;
  private long[] pool;
  private int used = 1;
  private int[] legal;

  MoveTable(CompiledPuzzle puzzle, StateBatch out, Memory memory) {
    this.memory = memory;
    pool = memory.longs(FIRST_POOL);
    legal = memory.ints(FIRST_POOL);
    this.puzzle = puzzle;
    this.out = out;
    current = new int[puzzle.slots];
    records = new int[current.length][];
    Arrays.setAll(records, slot -> new int[puzzle.packing.fields[slot].codeCount()]);
  }

  static boolean suits(CompiledPuzzle puzzle) {
    boolean suits =
        puzzle.packing.width == 1 && puzzle.cellCount <= Long.SIZE && !puzzle.hasNumbers;
    for (int slot = 0; suits && slot < puzzle.slots; slot++) {
      suits = puzzle.bodies[slot].motions().onlyStepsOrSlides();
    }
    return suits;
  }

  @Override
  public void expand(States states, int index) {
    long state = states.word(index, 0);
    long occupied = 0;
    for (int slot = 0; slot < current.length; slot++) {
      int record = records[slot][puzzle.packing.fields[slot].code(state)];
      current[slot] = record != 0 ? record : addRecord(slot, state);
      occupied |= pool[current[slot]];
    }
    // Which moves are legal cannot be predicted, so they are listed with no branch on it.
    int count = 0;
    for (int record : current) {
      for (int move = record + HEAD, end = (int) pool[record + 1]; move != end; move += MOVE) {
        long blockers = pool[move] & occupied;
        legal[count] = move;
        count += (int) ((~blockers & (blockers - 1)) >>> 63);
      }
    }
    for (int i = 0; i < count; i++) {
      out.add(state ^ pool[legal[i] + 1], (int) pool[legal[i] + 2], 1);
    }
  }

  private int addRecord(int slot, long state) {
    int record = used;
    int from = puzzle.packing.fields[slot].read(state);
    append(from == puzzle.sunkAnchor ? 0 : cover(slot, from));
    append(0);
    for (int way = 0; way < DirectionBits.COUNT && from != puzzle.sunkAnchor; way++) {
      addMoves(slot, from, way);
    }
    pool[record + 1] = used;
    records[slot][puzzle.packing.fields[slot].code(state)] = record;
    return record;
  }

  private void addMoves(int slot, int from, int way) {
    MotionSet motions = puzzle.bodies[slot].motions();
    Footprint footprint = puzzle.footprint(slot, puzzle.start);
    boolean slides = DirectionBits.has(motions.ways(Kind.SLIDE), way);
    AnchorBits field = puzzle.packing.fields[slot];
    boolean more = slides || DirectionBits.has(motions.ways(Kind.STEP), way);
    long swept = 0;
    for (int anchor = from; more && DirectionBits.has(footprint.places[anchor], way); ) {
      anchor += puzzle.board.deltas[way];
      swept |= cover(slot, anchor);
      append(swept & ~cover(slot, from));
      append(field.write(0, from) ^ field.write(0, footprint.settled(anchor)));
      append(MoveLabels.to(slot, anchor, current.length));
      more = slides;
    }
  }

  private long cover(int slot, int anchor) {
    long cells = 0;
    for (int offset : puzzle.footprint(slot, puzzle.start).offsets) {
      cells |= 1L << (anchor + offset);
    }
    return cells;
  }

  private void append(long value) {
    pool = memory.ensure(pool, used + 1L);
    legal = memory.ensure(legal, pool.length);
    pool[used++] = value;
  }
}
