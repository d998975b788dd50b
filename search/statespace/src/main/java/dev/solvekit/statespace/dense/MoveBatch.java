package dev.solvekit.statespace.dense;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Some states that are expanded together, and their moves, each a {@link PackedMove}.
 *
 * <pre>
 *   states   17  40           state 17 has moves to 16 and 18,
 *   sources   0   0   1       and state 40 has one to 41
 *   targets  16  18  41
 *   costs     1   5   1
 * </pre>
 *
 * <p>A graph fills the batch and a search then reads it, so neither calls the other for each move.
 * That leaves one copy of each search for all graphs. It also lets a search sift the moves with no
 * branch on what it finds, so that their cache misses overlap. Not thread-safe.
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

  public long[] moves = {};

  public long[] costs = {};

  private int[] targets = {};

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

  /** Makes room for {@code count} moves in all. */
  public void ensure(long count) {
    if (count > moves.length) {
      moves = memory.ensure(moves, Math.max(count, 2L * moves.length));
    }
    if (needsCosts && costs.length < moves.length) {
      costs = memory.ensure(costs, moves.length);
    }
  }

  public int source(int move) {
    return PackedMove.source(moves[move]);
  }

  public int target(int move) {
    return PackedMove.target(moves[move]);
  }

  public int label(int move) {
    return PackedMove.label(moves[move]);
  }

  public void setTarget(int move, int target) {
    moves[move] = PackedMove.withTarget(moves[move], target);
  }

  /** Returns an array that starts with the targets, and is good until the next call. */
  int[] targets() {
    if (targets.length < size) {
      targets = memory.ensure(targets, size);
    }
    for (int move = 0; move < size; move++) {
      targets[move] = target(move);
    }
    return targets;
  }

  /** Replaces the moves by one from nowhere to each of {@code starts}. */
  void enter(int[] starts) {
    size = 0;
    ensure(starts.length);
    for (int start : starts) {
      add(0, start, 0);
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
    if (size == moves.length) {
      ensure(size + 1L);
    }
    moves[size++] = PackedMove.of(source, target, label);
  }

  /** Appends a move from each state to itself. */
  public void addLoops(int label) {
    for (int source = 0; source < stateCount; source++) {
      add(source, states[source], label);
    }
  }

  /** Overwrites move {@code to} with move {@code from}. */
  public void copyMove(int from, int to) {
    moves[to] = moves[from];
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
      long packed = moves[move];
      moves[kept] = packed;
      kept += ~PackedMove.target(packed) >>> 31;
    }
    size = kept;
  }
}
