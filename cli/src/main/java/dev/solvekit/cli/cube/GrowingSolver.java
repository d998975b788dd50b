package dev.solvekit.cli.cube;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.CubeSolver;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A solver that is built when the first cube needs it, and gets large tables once the small ones
 * have cost about as much time as those take to build. The answers don't change. Thread-safe.
 */
final class GrowingSolver {
  /** Which tables to use. */
  enum Tables {
    AUTO,
    SMALL,
    LARGE
  }

  private static final long NODES_BEFORE_GROWING = 3_000_000;
  private static final long HEAP_FOR_LARGE_TABLES = 200L << 20;

  private final Supplier<CubeSolver> small;
  private final Threads threads;
  private @Nullable CubeSolver solver;

  /** The nodes still to be spent before the large tables are built. */
  private long patience;

  GrowingSolver(Supplier<CubeSolver> small, Tables tables, Threads threads) {
    this.small = small;
    this.threads = threads;
    this.patience = switch (tables) {
      case LARGE -> 0;
      case AUTO -> hasRoomForLargeTables() ? NODES_BEFORE_GROWING : Long.MAX_VALUE;
      case SMALL -> Long.MAX_VALUE;
    };
  }

  static boolean hasRoomForLargeTables() {
    return Runtime.getRuntime().maxMemory() >= HEAP_FOR_LARGE_TABLES;
  }

  Outcome<Algorithm> solve(Function<CubeSolver, Outcome<Algorithm>> search) {
    Outcome<Algorithm> outcome = search.apply(current());
    charge(outcome.work().nodes());
    return outcome;
  }

  private synchronized CubeSolver current() {
    if (solver == null) {
      solver = small.get();
    }
    if (patience <= 0) {
      patience = Long.MAX_VALUE;
      solver = solver.largeTables(threads);
    }
    return solver;
  }

  private synchronized void charge(long nodes) {
    patience -= nodes;
  }
}
