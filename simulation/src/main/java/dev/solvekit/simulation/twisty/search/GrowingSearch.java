package dev.solvekit.simulation.twisty.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.twisty.rank.MoveSet;
import dev.solvekit.statespace.IterativeDeepening;
import dev.solvekit.statespace.IterativeDeepening.Solution;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * IDA* on pruning tables that grow with use. It starts with none. Whenever the searches have cost
 * about as much as the next size would, it builds that and starts the current search again. So the
 * total is within a small factor of what the best fixed size would have cost.
 *
 * <p>Thread-safe. While one call builds tables, the others go on with the old ones.
 */
public final class GrowingSearch {
  private static final long FIRST_SIZE = 1 << 12;
  private static final int GROWTH = 8;
  private static final long LARGEST_SIZE = 1L << 34;

  /** A node of the search costs about as much as building this many entries. */
  private static final int ENTRIES_PER_NODE = 8;

  /** Without a limit in the budget, the tables may take this share of the heap. */
  private static final int HEAP_SHARE = 4;

  private final MoveSet moves;
  private final char[] goal;
  private final CanonicalSequences sequences;
  private final AtomicBoolean growing = new AtomicBoolean();

  /** The nodes that searches have spent on the current tables. */
  private final AtomicLong spent = new AtomicLong();

  private volatile PruningTables tables = PruningTables.NONE;

  /** The most memory in which larger tables have been found not to fit. */
  private volatile long tooLittle;

  public GrowingSearch(MoveSet moves, char[] goal, Meter meter) {
    this.moves = moves;
    this.goal = goal;
    this.sequences = new CanonicalSequences(moves, meter);
  }

  /** Returns the first shortest solution of {@code start}, which must have one. */
  public Outcome<List<String>> shortest(char[] start, int maxMoves, Budget budget, Phases phases) {
    long maxBytes = budget.maxMemory().orElse(Runtime.getRuntime().maxMemory() / HEAP_SHARE);
    // A hurried call must not be spent on tables that only earlier calls have earned.
    boolean hurried = budget.timeout().isPresent()
        || budget.deadline().isPresent()
        || budget.maxNodes().isPresent();
    long proven = 0;
    while (true) {
      PruningTables current = tables;
      long nodes = canGrow(maxBytes)
          ? Math.max(1, priceOfNext(current) - (hurried ? 0 : spent.get()))
          : Long.MAX_VALUE;
      long nodesBefore = phases.work().nodes();
      Outcome<Solution> outcome = phases.solve(left -> search(current, start)
          .maxCost(maxMoves)
          .cheapest(left.withMaxNodes(Math.min(nodes, left.maxNodes().orElse(nodes)))));
      spent.addAndGet(outcome.work().nodes() - nodesBefore);
      if (!(outcome instanceof Outcome.Stopped<Solution> stopped)) {
        return outcome.map(this::names);
      }
      proven = Math.max(proven, stopped.lowerBound().orElse(0));
      boolean wasOwnLimit = stopped.reason() == StopReason.NODES
          && nodes < budget.maxNodes().orElse(Long.MAX_VALUE) - nodesBefore;
      Outcome<?> ending = wasOwnLimit ? growUnlessBusy(current, maxBytes, phases) : stopped;
      if (ending instanceof Outcome.Stopped<?> limit) {
        return Outcome.<List<String>>stopped(limit.reason())
            .withLowerBound(proven)
            .withWork(phases.work());
      }
    }
  }

  /** Visits all shortest solutions, on the tables as they are. */
  public Count forEachShortest(char[] start, Budget budget, Visitor<? super List<String>> visitor) {
    return search(tables, start)
        .forEachCheapest(budget, solution -> visitor.visit(names(solution)));
  }

  /** Grows the tables as far as {@code maxBytes} allows. */
  public Outcome<?> growFully(long maxBytes, Phases phases) {
    Outcome<?> outcome = Outcome.solved(tables);
    while (canGrow(maxBytes) && outcome instanceof Outcome.Solved<?>) {
      outcome = grow(maxBytes, phases);
    }
    return outcome;
  }

  private IterativeDeepening search(PruningTables pruning, char[] start) {
    return IterativeDeepening.of(new PuzzleWalk(moves, sequences, pruning, start, goal));
  }

  private List<String> names(Solution solution) {
    return solution.moves().stream().map(move -> moves.get(move).name()).toList();
  }

  private boolean canGrow(long maxBytes) {
    return maxBytes > tooLittle && tables.sizeLimit() < LARGEST_SIZE;
  }

  private static long nextSize(PruningTables current) {
    return Math.max(FIRST_SIZE, GROWTH * current.sizeLimit());
  }

  private static long priceOfNext(PruningTables current) {
    return Math.max(1, current.tables().size()) * nextSize(current) / ENTRIES_PER_NODE;
  }

  private Outcome<?> growUnlessBusy(PruningTables current, long maxBytes, Phases phases) {
    spent.set(0);
    if (!growing.compareAndSet(false, true)) {
      return Outcome.solved(current);
    }
    try {
      return tables.sizeLimit() == current.sizeLimit()
          ? grow(maxBytes, phases)
          : Outcome.solved(current);
    } finally {
      growing.set(false);
    }
  }

  /** Too little memory stops nothing: the next size is halved until it fits, or is given up. */
  private Outcome<PruningTables> grow(long maxBytes, Phases phases) {
    PruningTables current = tables;
    long room = Math.max(0, maxBytes - current.bytes());
    for (long size = nextSize(current);
        size > Math.max(current.sizeLimit(), FIRST_SIZE / GROWTH);
        size /= 2) {
      Outcome<PruningTables> outcome = current.grow(moves, goal, size, room, phases);
      outcome.solution().ifPresent(grown -> tables = grown);
      if (!(outcome instanceof Outcome.Stopped<?> stopped
          && stopped.reason() == StopReason.MEMORY)) {
        return outcome;
      }
    }
    tooLittle = Math.max(tooLittle, maxBytes);
    return Outcome.solved(current);
  }
}
