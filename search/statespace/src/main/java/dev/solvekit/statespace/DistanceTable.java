package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The fewest moves from the nearest start to every rank, in as little as two bits each: a pattern
 * database, or the pruning table of a cube solver.
 *
 * <pre>{@code
 * DistanceTable ring = DistanceTable.over(100, (rank, next) -> {
 *       next.add((rank + 1) % 100);
 *       next.add((rank + 99) % 100);
 *     })
 *     .from(0)
 *     .build();
 * int moves = ring.lowerBound(97); // 3
 * }</pre>
 *
 * <p>Building needs no memory but the table. It scans the table once for each depth, and a node is
 * one rank whose neighbours are asked for. A table is immutable and thread-safe.
 */
public final class DistanceTable {
  /** Gives the ranks that are related to a rank. With several threads, all of them call it. */
  @FunctionalInterface
  public interface Neighbours {
    /** Adds each neighbour of {@code rank} to {@code next}, in any order; repeats do no harm. */
    void of(long rank, RankSink next);
  }

  /** What a table keeps for each rank. Later versions may add kinds. */
  public enum Entry {
    /** Distances up to 254. */
    BYTE,
    /** Distances up to 14, in four bits. */
    NIBBLE,
    /**
     * Any distance modulo 3, in two bits, for {@linkplain Builder#reversible reversible} moves. A
     * search asks for {@link #distance} once, and from then on for {@link #lowerBoundBeside}.
     */
    MODULO_3
  }

  private final PackedDistances entries;
  private final Neighbours neighbours;
  private final List<Long> statesPerDepth;
  private final boolean complete;
  private final int depths;

  DistanceTable(
      PackedDistances entries, Neighbours neighbours, List<Long> statesPerDepth, boolean complete) {
    this.entries = entries;
    this.neighbours = neighbours;
    this.statesPerDepth = List.copyOf(statesPerDepth);
    this.complete = complete;
    this.depths = statesPerDepth.size();
  }

  /** Starts to describe a table of the ranks from 0 to {@code size - 1}. */
  public static Builder over(long size, Neighbours neighbours) {
    checkArgument(size >= 1, "a table needs at least one rank, not %s", size);
    return new Builder(new Plan(size, requireNonNull(neighbours)));
  }

  /**
   * Returns the distance of {@code rank}, or one more than the greatest distance in the table if it
   * was not reached. It costs one array read.
   *
   * @throws IllegalStateException if the entries are {@link Entry#MODULO_3}
   */
  public int lowerBound(long rank) {
    checkState(!entries.isModular(), "entries modulo 3 need distance() or lowerBoundBeside()");
    return Math.min(entries.get(rank), depths);
  }

  /**
   * Returns the lower bound of {@code rank}, given that of one of its neighbours. It costs one
   * array read, and works for every kind of entry.
   */
  public int lowerBoundBeside(long rank, int neighboursBound) {
    int entry = entries.get(rank);
    if (entry == entries.unreached()) {
      return depths;
    }
    // Of the three distances that a neighbour can have, just one leaves this remainder.
    return entries.isModular() ? neighboursBound + 1 - (neighboursBound + 4 - entry) % 3 : entry;
  }

  /**
   * Returns the distance of {@code rank}, if it was reached. With entries modulo 3 this walks back
   * to a start.
   */
  public OptionalInt distance(long rank) {
    int entry = entries.get(rank);
    if (entry == entries.unreached()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(entries.isModular() ? walkBack(rank) : entry);
  }

  private int walkBack(long rank) {
    RankSink sink = new RankSink(entries);
    long current = rank;
    for (int moves = 0; moves < depths; moves++) {
      if (!sink.seek(neighbours, current, (entries.get(current) + 2) % 3)) {
        return moves;
      }
      current = sink.found();
    }
    throw new IllegalStateException("the moves from rank " + rank + " are not reversible");
  }

  /** Returns the number of ranks, reached or not. */
  public long size() {
    return entries.size();
  }

  /** Returns how many ranks lie at each distance, from 0 to the greatest. */
  public List<Long> statesPerDepth() {
    return statesPerDepth;
  }

  /**
   * Returns whether the ranks that were not reached are known to be unreachable. It is false when
   * the cap on moves, or the greatest distance that an entry holds, ended the building.
   */
  public boolean isComplete() {
    return complete;
  }

  /** What to build. Immutable and thread-safe. */
  public static final class Builder {
    private final Plan plan;

    private Builder(Plan plan) {
      this.plan = plan;
    }

    /** Returns this builder with the ranks at distance 0. With none, no rank is reached. */
    public Builder from(long... starts) {
      for (long start : starts) {
        PackedDistances.checkRank(start, plan.size);
      }
      Plan copy = plan.copy();
      copy.starts = starts.clone();
      copy.hasStarts = true;
      return new Builder(copy);
    }

    /** Returns this builder with another kind of entry than {@link Entry#BYTE}. */
    public Builder entries(Entry entry) {
      Plan copy = plan.copy();
      copy.entry = requireNonNull(entry);
      return new Builder(copy);
    }

    /** Returns this builder with a distance beyond which ranks stay unreached. */
    public Builder maxMoves(int moves) {
      checkArgument(moves >= 0, "negative cap on moves: %s", moves);
      Plan copy = plan.copy();
      copy.maxMoves = moves;
      return new Builder(copy);
    }

    /**
     * Returns this builder with the promise that every move can be undone by one move. The last
     * layers are then found from the few ranks that are left, which is several times as fast.
     */
    public Builder reversible() {
      Plan copy = plan.copy();
      copy.reversible = true;
      return new Builder(copy);
    }

    /**
     * Returns this builder for a ranking that gives some states several ranks, as a reduction by
     * symmetry does to the states that are symmetric themselves. {@code equivalents} gives all the
     * other ranks of a rank's state, and they get their distance together.
     */
    public Builder equivalents(Neighbours equivalents) {
      Plan copy = plan.copy();
      copy.equivalents = requireNonNull(equivalents);
      return new Builder(copy);
    }

    /** Returns this builder with threads that share each layer. */
    public Builder threads(Threads threads) {
      Plan copy = plan.copy();
      copy.threads = requireNonNull(threads);
      return new Builder(copy);
    }

    /**
     * Builds the table.
     *
     * @throws StoppedException if the thread is interrupted, or the heap is too small
     */
    public DistanceTable build() {
      return build(Budget.unlimited()).orElseThrow();
    }

    /**
     * Builds the table. One that ends at its cap is solved, as it is what was asked for.
     *
     * @throws IllegalStateException if {@link #from} was not called, or if entries modulo 3 were
     *     asked for and the moves are not said to be reversible
     * @throws IllegalArgumentException if a neighbour is no rank of the table
     */
    public Outcome<DistanceTable> build(Budget budget) {
      checkState(plan.hasStarts, "a table needs a start: call from()");
      checkState(
          plan.reversible || plan.entry != Entry.MODULO_3,
          "entries modulo 3 need reversible moves");
      return Meter.run(budget, meter -> Outcome.solved(new TableBfs(plan, meter).run()));
    }
  }

  /** A builder's settings. Never changed once the builder has it. */
  static final class Plan {
    final long size;
    final Neighbours neighbours;
    long[] starts = {};
    boolean hasStarts;
    Entry entry = Entry.BYTE;
    int maxMoves = Integer.MAX_VALUE;
    boolean reversible;

    @Nullable
    Neighbours equivalents;

    Threads threads = Threads.one();

    private Plan(long size, Neighbours neighbours) {
      this.size = size;
      this.neighbours = neighbours;
    }

    private Plan copy() {
      Plan copy = new Plan(size, neighbours);
      copy.starts = starts;
      copy.hasStarts = hasStarts;
      copy.entry = entry;
      copy.maxMoves = maxMoves;
      copy.reversible = reversible;
      copy.equivalents = equivalents;
      copy.threads = threads;
      return copy;
    }
  }
}
