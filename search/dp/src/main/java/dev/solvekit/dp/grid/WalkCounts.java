package dev.solvekit.dp.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.counting.BigCount;
import dev.solvekit.dp.counting.Modulus;
import java.math.BigInteger;

/**
 * The number of walks of a fixed length from each state: the ends, multiplied that many times by
 * the adjacency matrix. Invariant: after round {@code k}, the counts are those of {@code k} steps.
 *
 * <p>The rules are asked once, and the matrix is kept in ELLPACK form (Rice and Boisvert, "Solving
 * Elliptic Problems Using ELLPACK", 1985): for each step, an array of the slot that it leads to
 * from each slot. Only states with data have a slot, and a step that is not allowed leads to slot
 * 0, whose count stays 0. So a round has no branch. A node is a state in a round, or in the set-up.
 */
public abstract class WalkCounts extends GridTable {
  /** A round adds this many steps in one pass, and their number is padded to a multiple of it. */
  private static final int STEPS_AT_ONCE = 4;

  private static final int[] NO_SLOTS = {};

  private final int length;
  private final int goal;
  private int[] slots = NO_SLOTS;
  private boolean isFilled;

  /** A walk may pass through the goal, so the cursor is not told of it. */
  private WalkCounts(GridRules rules, int length) {
    super(new GridCursor(rules.withoutGoal()));
    checkArgument(length >= 0, "a walk cannot have %s steps", length);
    this.goal = rules.goalIndex();
    this.length = length;
  }

  /** Makes room for two vectors of counts, all 0. */
  abstract void allocate(int slotCount, Memory memory);

  abstract void setToOne(int slot);

  /** Works out the next vector's slots from {@code from} to before {@code to}. */
  abstract void multiply(int[][] targets, int from, int to, Memory memory);

  abstract void swapVectors();

  /** Returns the slot of a state with data that was asked for. */
  final int slotOf(int state) {
    return slots[state];
  }

  @Override
  final boolean isKnown(int state) {
    return isFilled;
  }

  @Override
  public final void cover(int from, int to, Meter meter) {
    if (isFilled) {
      return;
    }
    int slotCount = numberSlots(meter.memory());
    allocate(slotCount, meter.memory());
    int[][] targets = askRules(slotCount, meter);
    for (int round = 0; round < length && slotCount > 1; round++) {
      for (int slot = 1; slot < slotCount; ) {
        int end = slot + meter.spendUpTo(slotCount - slot);
        multiply(targets, slot, end, meter.memory());
        slot = end;
      }
      swapVectors();
    }
    isFilled = true;
  }

  private int numberSlots(Memory memory) {
    slots = memory.ints(at.stateCount());
    int slotCount = 1;
    for (int state = 0; state < slots.length; state++) {
      slots[state] = hasData(state) ? slotCount++ : 0;
    }
    return slotCount;
  }

  private int[][] askRules(int slotCount, Meter meter) {
    int passes = (at.rules.steps.size() + STEPS_AT_ONCE - 1) / STEPS_AT_ONCE;
    int[][] targets = new int[passes * STEPS_AT_ONCE][];
    for (int step = 0; step < targets.length; step++) {
      targets[step] = meter.memory().ints(slotCount);
    }
    GridCalls loop = GridLoop.Copies.of(at, this);
    for (int state = 0; state < slots.length; state++) {
      if (hasData(state)) {
        meter.tick();
        at.moveTo(state);
        loop.gatherSteps(at);
        for (long left = at.steps; left != 0; left = rest(left)) {
          targets[first(left)][slots[state]] = slots[at.target(first(left))];
        }
        if (goal == GridCursor.NO_GOAL || at.cell == goal) {
          setToOne(slots[state]);
        }
      }
    }
    return targets;
  }

  @Override
  protected final void endQuery() {}

  /** Counts modulo a number. */
  public static final class Modular extends WalkCounts {
    /** Up to this, a residue and those of one pass add up within a {@code long}. */
    public static final long MAX_MODULUS = 1L << 60;

    private final Modulus modulus;
    private long[] counts = {};
    private long[] next = {};

    public Modular(GridRules rules, int length, Modulus modulus) {
      super(rules, length);
      this.modulus = modulus;
    }

    public long countOf(int state) {
      return hasData(state) ? counts[slotOf(state)] : 0;
    }

    @Override
    void allocate(int slotCount, Memory memory) {
      counts = memory.longs(slotCount);
      next = memory.longs(slotCount);
    }

    @Override
    void setToOne(int slot) {
      counts[slot] = modulus.reduce(1);
    }

    @Override
    void multiply(int[][] targets, int from, int to, Memory memory) {
      for (int step = 0; step < targets.length; step += STEPS_AT_ONCE) {
        addPass(targets, step, from, to);
      }
    }

    private void addPass(int[][] targets, int step, int from, int to) {
      int[] a = targets[step];
      int[] b = targets[step + 1];
      int[] c = targets[step + 2];
      int[] d = targets[step + 3];
      long[] known = counts;
      long[] sums = next;
      long kept = step == 0 ? 0 : -1;
      for (int slot = from; slot < to; slot++) {
        long four = known[a[slot]] + known[b[slot]] + known[c[slot]] + known[d[slot]];
        sums[slot] = modulus.reduce((sums[slot] & kept) + four);
      }
    }

    @Override
    void swapVectors() {
      long[] done = counts;
      counts = next;
      next = done;
    }

    @Override
    protected void dropObjects() {}
  }

  /** Counts exactly. */
  public static final class Exact extends WalkCounts {
    private static final BigCount[] NO_COUNTS = {};

    private BigCount[] counts = NO_COUNTS;
    private BigCount[] next = NO_COUNTS;

    public Exact(GridRules rules, int length) {
      super(rules, length);
    }

    public BigInteger countOf(int state) {
      return hasData(state) ? counts[slotOf(state)].toBigInteger() : BigInteger.ZERO;
    }

    @Override
    void allocate(int slotCount, Memory memory) {
      counts = BigCount.zeros(slotCount, memory);
      next = BigCount.zeros(slotCount, memory);
    }

    @Override
    void setToOne(int slot) {
      counts[slot].set(1);
    }

    @Override
    void multiply(int[][] targets, int from, int to, Memory memory) {
      for (int slot = from; slot < to; slot++) {
        BigCount sum = next[slot].set(0);
        for (int[] ofStep : targets) {
          if (ofStep[slot] != 0) {
            sum.setSum(sum, counts[ofStep[slot]], memory);
          }
        }
      }
    }

    @Override
    void swapVectors() {
      BigCount[] done = counts;
      counts = next;
      next = done;
    }

    @Override
    protected void dropObjects() {
      next = NO_COUNTS;
      counts = isKnown(0) ? counts : NO_COUNTS;
    }
  }
}
