package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.table.PackedDistances;
import dev.solvekit.statespace.table.PackedDistances.Encoding;
import dev.solvekit.statespace.table.RankBuffer;
import dev.solvekit.statespace.table.TableBfs;
import dev.solvekit.statespace.table.TablePlan;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.LongConsumer;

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
  private final TablePlan.Relation neighbours;
  private final List<Long> statesPerDepth;
  private final boolean complete;
  private final int depths;

  private DistanceTable(
      PackedDistances entries,
      TablePlan.Relation neighbours,
      List<Long> statesPerDepth,
      boolean complete) {
    this.entries = entries;
    this.neighbours = neighbours;
    this.statesPerDepth = List.copyOf(statesPerDepth);
    this.complete = complete;
    this.depths = statesPerDepth.size();
  }

  /** Starts to describe a table of the ranks from 0 to {@code size - 1}. */
  public static Builder over(long size, Neighbours neighbours) {
    checkArgument(size >= 1, "a table needs at least one rank, not %s", size);
    return new Builder(new TablePlan(size, new Adapter(neighbours)));
  }

  /** Not lambdas, which would each add a millisecond or two to a program's first table. */
  private static final class Adapter implements TablePlan.Relation {
    private final Neighbours neighbours;

    Adapter(Neighbours neighbours) {
      this.neighbours = requireNonNull(neighbours);
    }

    @Override
    public LongConsumer into(RankBuffer buffer) {
      RankSink sink = new RankSink(buffer);
      return new LongConsumer() {
        @Override
        public void accept(long rank) {
          neighbours.of(rank, sink);
        }
      };
    }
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
    RankBuffer nearer = new RankBuffer(entries, neighbours);
    long current = rank;
    for (int moves = 0; moves < depths; moves++) {
      if (!nearer.seek(current, (entries.get(current) + 2) % 3)) {
        return moves;
      }
      current = nearer.get(0);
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
    private final TablePlan plan;

    private Builder(TablePlan plan) {
      this.plan = plan;
    }

    /** Returns this builder with the ranks at distance 0. With none, no rank is reached. */
    public Builder from(long... starts) {
      for (long start : starts) {
        PackedDistances.checkRank(start, plan.size);
      }
      TablePlan copy = plan.copy();
      copy.starts = starts.clone();
      return new Builder(copy);
    }

    /** Returns this builder with another kind of entry than {@link Entry#BYTE}. */
    public Builder entries(Entry entry) {
      Encoding encoding = switch (entry) {
        case BYTE -> Encoding.BYTE;
        case NIBBLE -> Encoding.NIBBLE;
        case MODULO_3 -> Encoding.MODULO_3;
      };
      TablePlan copy = plan.copy();
      copy.encoding = encoding;
      return new Builder(copy);
    }

    /** Returns this builder with a distance beyond which ranks stay unreached. */
    public Builder maxMoves(int moves) {
      checkArgument(moves >= 0, "negative cap on moves: %s", moves);
      TablePlan copy = plan.copy();
      copy.maxMoves = moves;
      return new Builder(copy);
    }

    /**
     * Returns this builder with the promise that every move can be undone by one move. The last
     * layers are then found from the few ranks that are left, which is several times as fast.
     */
    public Builder reversible() {
      TablePlan copy = plan.copy();
      copy.reversible = true;
      return new Builder(copy);
    }

    /**
     * Returns this builder for a ranking that gives some states several ranks, as a reduction by
     * symmetry does to the states that are symmetric themselves. {@code equivalents} gives all the
     * other ranks of a rank's state, and they get their distance together.
     */
    public Builder equivalents(Neighbours equivalents) {
      TablePlan copy = plan.copy();
      copy.equivalents = new Adapter(equivalents);
      return new Builder(copy);
    }

    /** Returns this builder with threads that share each layer. */
    public Builder threads(Threads threads) {
      TablePlan copy = plan.copy();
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
      long[] starts = starts();
      checkState(
          plan.reversible || plan.encoding != Encoding.MODULO_3,
          "entries modulo 3 need reversible moves");
      return Meter.run(budget, meter -> {
        TableBfs search = new TableBfs(plan, meter);
        List<Long> layers = new ArrayList<>();
        boolean complete = search.run(starts, layers);
        return Outcome.solved(
            new DistanceTable(search.entries(), plan.neighbours, layers, complete));
      });
    }

    /** Calls {@link #statesPerDepth(Budget)} with no limit but the default on memory. */
    public Outcome<List<Long>> statesPerDepth() {
      return statesPerDepth(Budget.unlimited());
    }

    /**
     * Counts the ranks at each distance without keeping a table, in two bits a rank whatever the
     * entries and the moves. If a limit or the cap stops it, the best so far is the layers that
     * were finished.
     *
     * @throws IllegalStateException if {@link #from} was not called
     */
    public Outcome<List<Long>> statesPerDepth(Budget budget) {
      long[] starts = starts();
      TablePlan counting = plan.copy();
      counting.encoding = Encoding.FRONTIER;
      List<Long> layers = new ArrayList<>();
      Outcome<Boolean> ending = Meter.run(
          budget,
          meter -> new TableBfs(counting, meter).run(starts, layers)
              ? Outcome.solved(true)
              : Outcome.stopped(StopReason.CAP));
      Outcome<List<Long>> counts = ending.map(finished -> List.copyOf(layers));
      return counts instanceof Outcome.Stopped<List<Long>> stopped
          ? stopped.withBest(List.copyOf(layers))
          : counts;
    }

    private long[] starts() {
      checkState(plan.starts != null, "a table needs a start: call from()");
      return requireNonNull(plan.starts);
    }
  }
}
