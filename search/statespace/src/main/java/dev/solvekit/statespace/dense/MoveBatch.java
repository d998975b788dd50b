package dev.solvekit.statespace.dense;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Some states that are expanded together, and their moves, in columns.
 *
 * <pre>
 *   states   17  40           state 17 has moves to 16 and 18,
 *   sources   0   0   1       and state 40 has one to 41
 *   targets  16  18  41
 *   costs     1   5   1
 * </pre>
 *
 * <p>A graph fills the columns and a search then reads them, so neither calls the other for each
 * move. That leaves one copy of each search for all graphs. It also lets a search sift the moves
 * with no branch on what it finds, so that their cache misses overlap. Not thread-safe.
 */
public final class MoveBatch {
  /** The most states in a batch. Their moves then stay in the processor's first cache. */
  public static final int MAX_STATES = 256;

  /**
   * Thrown when a rule asks for the moves made in a search that does not count them. A search that
   * can count them as well starts again.
   */
  public static final class MovesNeeded extends IllegalStateException {
    private static final long serialVersionUID = 1;

    MovesNeeded() {
      super("this question does not know the moves so far: keep the time in a layer");
    }
  }

  private final Memory memory;
  private final @Nullable Meter meter;

  public int[] states = {};
  public int stateCount;

  /** For each state, its distance by the search's own measure. */
  long[] distances = {};

  /** For each state, if the search knows. Either may be {@link #distances} itself. */
  long @Nullable [] movesSoFar;

  long @Nullable [] costsSoFar;

  /** States that the search has no use for, so that a graph need not ask its rules about them. */
  @Nullable
  IdSet closed;

  /** Whether the graph must fill {@link #costs}. */
  public boolean needsCosts;

  /** The number of moves. */
  public int size;

  /** For each move, the index in {@link #states} of the state that it leaves. */
  public int[] sources = {};

  public int[] targets = {};

  /** For the graph's own use. */
  public int[] labels = {};

  public long[] costs = {};

  /** Makes the batch of a search. */
  public MoveBatch(Meter meter, boolean needsCosts) {
    this.memory = meter.memory();
    this.meter = meter;
    this.needsCosts = needsCosts;
  }

  /** Makes a batch for replaying a route, whose states are no nodes. */
  MoveBatch(Memory memory, boolean needsCosts) {
    this.memory = memory;
    this.meter = null;
    this.needsCosts = needsCosts;
  }

  /** Returns whether the search has no use for moves into {@code id}. */
  private boolean isClosed(int id) {
    return closed != null && closed.contains(id);
  }

  /** Returns whether a route is being replayed, so that the moves' labels matter. */
  public boolean isReplay() {
    return meter == null;
  }

  /** Empties this batch, and makes room for {@code count} states. */
  public void reset(int count) {
    if (count > states.length) {
      states = memory.ensure(states, Math.min(MAX_STATES, 4 * count));
      distances = memory.ensure(distances, states.length);
    }
    stateCount = count;
    size = 0;
  }

  /** Lets the graph's rules see {@link #distances} as what they are. Call it after each reset. */
  void showDistancesAs(Measure measure) {
    movesSoFar = measure == Measure.MOVES ? distances : null;
    costsSoFar = measure == Measure.COST ? distances : null;
  }

  /** Pays for expanding {@code count} states. */
  public void pay(int count) {
    if (meter != null) {
      meter.spend(count);
    }
  }

  /** Makes room for {@code moves} in all. The columns keep one length. */
  public void ensure(long moves) {
    if (moves > targets.length) {
      targets = memory.ensure(targets, Math.max(moves, 2L * targets.length));
      sources = memory.ensure(sources, targets.length);
      labels = memory.ensure(labels, targets.length);
    }
    if (needsCosts) {
      costs = memory.ensure(costs, targets.length);
    }
  }

  /** Returns how many moves led to the state at index {@code source}. */
  public int movesBefore(int source) {
    if (movesSoFar == null) {
      throw new MovesNeeded();
    }
    return (int) movesSoFar[source];
  }

  /** Returns the cost of the way to the state at index {@code source}. */
  public long costBefore(int source) {
    if (costsSoFar == null) {
      throw new IllegalStateException("this question does not know the cost so far");
    }
    return costsSoFar[source];
  }

  /** Appends a move whose cost is filled in later. */
  public void add(int source, int target, int label) {
    if (size == targets.length) {
      ensure(size + 1L);
    }
    sources[size] = source;
    targets[size] = target;
    labels[size++] = label;
  }

  /** Appends a move from each state to itself. */
  public void addLoops(int label) {
    ensure((long) size + stateCount);
    System.arraycopy(states, 0, targets, size, stateCount);
    for (int source = 0; source < stateCount; source++) {
      sources[size + source] = source;
      labels[size + source] = label;
    }
    size += stateCount;
  }

  /** Overwrites move {@code to}, but for its label, with move {@code from}. */
  public void copyMove(int from, int to) {
    sources[to] = sources[from];
    targets[to] = targets[from];
    if (needsCosts) {
      costs[to] = costs[from];
    }
  }

  /**
   * Returns the target that marks a move as refused. If it is {@link Graph#NONE}, the graph must
   * then call {@link #dropUnwanted}. Any other is a closed state, which the search drops anyway.
   */
  public int refused() {
    return isClosed(states[0]) ? states[0] : Graph.NONE;
  }

  /** Drops the moves that are refused, and may drop those into closed states. Costs are lost. */
  public void dropUnwanted() {
    if (refused() == Graph.NONE) {
      dropRefused();
    } else {
      requireNonNull(closed).dropMovesInto(this);
    }
  }

  private void dropRefused() {
    int kept = 0;
    for (int move = 0, end = size; move < end; move++) {
      int target = targets[move];
      sources[kept] = sources[move];
      labels[kept] = labels[move];
      targets[kept] = target;
      kept += ~target >>> 31;
    }
    size = kept;
  }
}
