package dev.solvekit.dp;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.dp.grid.GridRules;
import dev.solvekit.dp.grid.StepOffsets;
import java.util.Arrays;

/**
 * For each state, the steps that its grid allows: those that stay on cells with data and whose two
 * values pass the rules. They are worked out for a <i>block</i> of consecutive states when the
 * first of them is needed, since one loop along a row runs several times faster than the same tests
 * strewn along a walk. A set takes one byte, or eight if there are more than eight steps.
 */
final class AllowedSteps {
  private static final int BLOCK_BITS = 8;
  private static final int STEPS_AT_ONCE = 4;

  private final GridRules rules;
  private final IntGrid grid;
  private final int states;
  private final boolean isWide;
  private final StepOffsets offsets;
  private final int goal;

  /** Whether {@link #fillDescents} says all that there is to say. */
  private final boolean isPlainDescent;

  /** The strides, padded to eight with zeros, which never lead lower. */
  private final int[] paddedStrides;

  private byte[] isBlockKnown = {};
  private byte[] narrowSets = {};
  private long[] wideSets = {};

  AllowedSteps(GridRules rules, StepOffsets offsets, int goal) {
    this.rules = rules;
    this.grid = rules.grid;
    this.states = grid.cellCount() * rules.layers;
    this.isWide = rules.steps.size() > Byte.SIZE;
    this.offsets = offsets;
    this.goal = goal;
    this.isPlainDescent =
        rules.descending && rules.noData == null && rules.valueRule == null && !isWide;
    this.paddedStrides = Arrays.copyOf(offsets.strides, Byte.SIZE);
  }

  void allocate(Memory memory) {
    isBlockKnown = memory.bytes((states >> BLOCK_BITS) + 1);
    narrowSets = memory.bytes(isWide ? 0 : states);
    wideSets = memory.longs(isWide ? states : 0);
  }

  /**
   * Returns the steps of a state; none, until its block has been {@linkplain #prepare prepared}.
   */
  long get(int state) {
    return isWide ? wideSets[state] : Byte.toUnsignedLong(narrowSets[state]);
  }

  void set(int state, long steps) {
    if (isWide) {
      wideSets[state] = steps;
    } else {
      narrowSets[state] = (byte) steps;
    }
  }

  void prepare(int state) {
    if (isBlockKnown[state >> BLOCK_BITS] == 0) {
      fillBlock(state >> BLOCK_BITS);
    }
  }

  private void fillBlock(int block) {
    int end = Math.min(states, (block + 1) << BLOCK_BITS);
    for (int state = block << BLOCK_BITS; state < end; ) {
      int cell = state % grid.cellCount();
      if (cell == goal) {
        state++;
      } else {
        state += fill(state, cell, Math.min(end - state, cell < goal ? goal - cell : end));
      }
    }
    isBlockKnown[block] = 1;
  }

  /** Fills from 1 to {@code most} states whose cells have the same steps on the grid. */
  private int fill(int state, int cell, int most) {
    int row = cell / grid.columns();
    int column = cell - row * grid.columns();
    int inner = Math.min(most, offsets.innerCellsFrom(row, column));
    int length = Math.max(1, inner);
    if (isPlainDescent && inner > 0) {
      for (int step = 0; step < rules.steps.size(); step += STEPS_AT_ONCE) {
        fillDescents(state, cell, length, step);
      }
    } else {
      fillByRules(state, cell, length, offsets.onGrid(row, column));
    }
    return length;
  }

  private void fillByRules(int state, int cell, int length, long onGrid) {
    for (int i = 0; i < length; i++) {
      long steps = 0;
      for (long left = onGrid; left != 0; left = rest(left)) {
        int next = cell + i + offsets.strides[first(left)];
        steps |= allows(cell + i, next) ? Long.lowestOneBit(left) : 0;
      }
      set(state + i, steps);
    }
  }

  private boolean allows(int cell, int next) {
    BitGrid noData = rules.noData;
    return (noData == null || !(noData.get(cell) || noData.get(next)))
        && (!rules.descending || grid.get(next) < grid.get(cell))
        && (rules.valueRule == null || rules.valueRule.allows(grid.get(cell), grid.get(next)));
  }

  /** Adds the four steps from {@code step} on to each cell's set, where they lead lower. */
  private void fillDescents(int state, int cell, int length, int step) {
    int a = cell + paddedStrides[step];
    int b = cell + paddedStrides[step + 1];
    int c = cell + paddedStrides[step + 2];
    int d = cell + paddedStrides[step + 3];
    for (int i = 0; i < length; i++) {
      long height = grid.get(cell + i);
      long four = oneIfLower(a + i, height)
          | oneIfLower(b + i, height) << 1
          | oneIfLower(c + i, height) << 2
          | oneIfLower(d + i, height) << 3;
      narrowSets[state + i] |= (byte) (four << step);
    }
  }

  /** Takes the sign of the difference, which needs no branch. */
  private long oneIfLower(int cell, long height) {
    return (grid.get(cell) - height) >>> (Long.SIZE - 1);
  }
}
