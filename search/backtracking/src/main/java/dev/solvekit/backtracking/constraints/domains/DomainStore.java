package dev.solvekit.backtracking.constraints.domains;

import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The domains of all variables, as bitsets on a {@link Trail}. Bit {@code i} stands for the value
 * {@code base + i}. Cell {@code v} belongs to variable {@code v}:
 *
 * <pre>
 *   narrow, up to 64 values   its bits                          {1, 2, 5} is 0b100110
 *   wide                      highest bit << 32 | lowest bit    and further cells mark the holes
 * </pre>
 *
 * <p>So moving a wide bound costs no more than moving a narrow one. A domain is never empty, and
 * its bounds are never holes: a method that would empty it returns false instead. Each change wakes
 * the variable's filters. Not thread-safe.
 */
public final class DomainStore extends Trail {
  private static final int NARROW = 0;

  private final int[] base;

  /** By variable: the first cell of its holes, or {@link #NARROW}. */
  private final int[] holesAt;

  private final PropagationQueue queue;
  private int emptied;

  public DomainStore(int[] min, int[] max, WalkBudget budget) {
    super(min.length, budget);
    base = budget.ints(min.length);
    holesAt = budget.ints(min.length);
    queue = new PropagationQueue(min.length, budget);
    for (int variable = 0; variable < min.length; variable++) {
      // Variables with one base can be compared a word at a time, so most get 0.
      base[variable] = min[variable] >= 0 && max[variable] < Long.SIZE ? 0 : min[variable];
      int highest = max[variable] - base[variable];
      if (highest < Long.SIZE) {
        initialize(variable, -1L << (min[variable] - base[variable]) & -1L >>> ~highest);
      } else {
        initialize(variable, (long) highest << Integer.SIZE);
        holesAt[variable] = addCells(highest / Long.SIZE + 1);
      }
    }
  }

  public PropagationQueue queue() {
    return queue;
  }

  public int variableCount() {
    return base.length;
  }

  /** Returns the variable whose domain a method last refused to empty. */
  public int emptied() {
    return emptied;
  }

  public boolean isNarrow(int variable) {
    return holesAt[variable] == NARROW;
  }

  public int base(int variable) {
    return base[variable];
  }

  public int min(int variable) {
    long cell = cell(variable);
    return base[variable] + (isNarrow(variable) ? Long.numberOfTrailingZeros(cell) : lowest(cell));
  }

  public int max(int variable) {
    long cell = cell(variable);
    return base[variable]
        + (isNarrow(variable) ? Long.SIZE - 1 - Long.numberOfLeadingZeros(cell) : highest(cell));
  }

  private static int lowest(long bounds) {
    return (int) bounds;
  }

  private static int highest(long bounds) {
    return (int) (bounds >>> Integer.SIZE);
  }

  /** Returns the number of values, counting the holes of a wide domain too. */
  public int roughSize(int variable) {
    long cell = cell(variable);
    return isNarrow(variable) ? Long.bitCount(cell) : highest(cell) - lowest(cell) + 1;
  }

  public boolean isFixed(int variable) {
    return roughSize(variable) == 1;
  }

  public boolean contains(int variable, long value) {
    long bit = value - base[variable];
    long cell = cell(variable);
    if (isNarrow(variable)) {
      return bit >= 0 && bit < Long.SIZE && (cell >>> bit & 1) != 0;
    }
    return bit >= lowest(cell) && bit <= highest(cell) && !isHole(variable, (int) bit);
  }

  private boolean isHole(int variable, int bit) {
    return (cell(holesAt[variable] + (bit >>> 6)) >>> bit & 1) != 0;
  }

  /** Returns which of the 64 values from {@code first} are in the domain, as bits. */
  public long window(int variable, long first) {
    long shift = first - base[variable];
    if (isNarrow(variable)) {
      return shift == 0 ? cell(variable) : shifted(cell(variable), shift);
    }
    int from = (int) Math.min(Integer.MAX_VALUE, Math.max(shift, lowest(cell(variable))));
    long to = Math.min(shift + Long.SIZE - 1, highest(cell(variable)));
    long bits = 0;
    for (int word = from >>> 6; from <= to && word <= to >>> 6; word++) {
      bits |= shifted(~cell(holesAt[variable] + word), shift - (long) word * Long.SIZE);
    }
    return bits & -1L << (from - shift) & -1L >>> ~(to - shift);
  }

  /** Shifts right, or left for a negative distance, by any distance. */
  public static long shifted(long bits, long distance) {
    if (Math.abs(distance) >= Long.SIZE) {
      return 0;
    }
    return distance >= 0 ? bits >>> distance : bits << -distance;
  }

  /** Keeps only the values of a narrow domain whose bits are in {@code mask}. */
  public boolean keepBits(int variable, long mask) {
    long before = cell(variable);
    long after = before & mask;
    if (after == before) {
      return true;
    }
    if (after == 0) {
      return refuse(variable);
    }
    write(variable, after);
    long removed = before ^ after;
    boolean movesBound = (removed & -before) != 0 || Long.compareUnsigned(removed, after) > 0;
    int event = movesBound ? PropagationQueue.BOUNDS : PropagationQueue.ANY;
    queue.wake(variable, (after & (after - 1)) == 0 ? PropagationQueue.FIXED : event);
    return true;
  }

  /** Keeps only the values from {@code min} to {@code max}. */
  public boolean keepBetween(int variable, long min, long max) {
    long cell = cell(variable);
    boolean isNarrow = isNarrow(variable);
    long lowest = Math.max(min - base[variable], isNarrow ? 0 : lowest(cell));
    long highest = Math.min(max - base[variable], isNarrow ? Long.SIZE - 1 : highest(cell));
    if (lowest > highest) {
      return refuse(variable);
    }
    return isNarrow
        ? keepBits(variable, -1L << lowest & -1L >>> ~highest)
        : moveBounds(variable, (int) lowest, (int) highest);
  }

  private boolean moveBounds(int variable, int from, int to) {
    int lowest = from;
    int highest = to;
    while (lowest <= highest && isHole(variable, lowest)) {
      lowest++;
    }
    if (lowest > highest) {
      return refuse(variable);
    }
    while (isHole(variable, highest)) {
      highest--;
    }
    long bounds = (long) highest << Integer.SIZE | lowest;
    if (bounds != cell(variable)) {
      write(variable, bounds);
      queue.wake(variable, lowest == highest ? PropagationQueue.FIXED : PropagationQueue.BOUNDS);
    }
    return true;
  }

  public boolean fix(int variable, long value) {
    return keepBetween(variable, value, value);
  }

  public boolean remove(int variable, long value) {
    if (!contains(variable, value)) {
      return true;
    }
    int bit = (int) (value - base[variable]);
    if (isNarrow(variable)) {
      return keepBits(variable, ~(1L << bit));
    }
    int lowest = lowest(cell(variable));
    int highest = highest(cell(variable));
    if (bit == lowest || bit == highest) {
      return bit == lowest
          ? moveBounds(variable, lowest + 1, highest)
          : moveBounds(variable, lowest, highest - 1);
    }
    int word = holesAt[variable] + (bit >>> 6);
    write(word, cell(word) | 1L << bit);
    queue.wake(variable, PropagationQueue.ANY);
    return true;
  }

  /** Removes the values {@code first + i} for each bit {@code i} of {@code bits}. */
  public boolean removeAll(int variable, long first, long bits) {
    if (isNarrow(variable)) {
      return keepBits(variable, ~shifted(bits, base[variable] - first));
    }
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      if (!remove(variable, first + Long.numberOfTrailingZeros(rest))) {
        return false;
      }
    }
    return true;
  }

  private boolean refuse(int variable) {
    emptied = variable;
    return false;
  }
}
