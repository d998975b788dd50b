package dev.solvekit.core;

import dev.solvekit.core.internal.Stopwatch;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One {@link Budget} spread over several searches in a row. Each gets what the earlier ones left,
 * and reports the work of all so far, so the last result can be returned as the result of the
 * whole.
 *
 * <pre>{@code
 * Maze maze = Maze.on(Board.of(9, 9));
 * Phases phases = Phases.under(Budget.timeout(Duration.ofSeconds(1)));
 * Outcome<Route<Cell, Offset>> onwards = phases
 *     .solve(left -> maze.shortest(Cell.of(0, 0), Cell.of(4, 8), left))
 *     .flatMap(first -> phases.solve(left -> maze.shortest(first.end(), Cell.of(8, 0), left)));
 * }</pre>
 *
 * <p>Not thread-safe, though a phase may use threads of its own.
 */
public final class Phases {
  private final Budget budget;
  private final Stopwatch stopwatch;
  private long nodes;
  private long peakBytes;

  private Phases(Budget budget) {
    this.budget = budget;
    this.stopwatch = new Stopwatch(budget);
  }

  /** Starts the clock on {@code budget}. */
  public static Phases under(Budget budget) {
    return new Phases(budget);
  }

  /** Runs {@code phase} with what is left of the budget. */
  public <T> Outcome<T> solve(Function<Budget, Outcome<T>> phase) {
    Outcome<T> outcome = phase.apply(remainder());
    return outcome.withWork(charge(outcome.work()));
  }

  /** Runs {@code phase} with what is left of the budget. */
  public Count count(Function<Budget, Count> phase) {
    Count count = phase.apply(remainder());
    return count.withWork(charge(count.work()));
  }

  /** Returns the work of all phases so far. */
  public Work work() {
    return plus(Work.NONE);
  }

  private Budget remainder() {
    Budget left = budget;
    if (budget.timeout().isPresent()) {
      left = left.withTimeout(Duration.ofNanos(stopwatch.remainingNanos()));
    }
    if (budget.maxNodes().isPresent()) {
      left = left.withMaxNodes(Math.max(0, budget.maxNodes().getAsLong() - nodes));
    }
    if (budget.progressListener().isPresent()) {
      Consumer<Work> listener = budget.progressListener().get();
      left = left.withProgressListener(phaseWork -> listener.accept(plus(phaseWork)));
    }
    return left;
  }

  private Work charge(Work phaseWork) {
    Work total = plus(phaseWork);
    nodes = total.nodes();
    peakBytes = total.peakBytes();
    // Phases that are each too short to report would otherwise leave the listener in the dark.
    if (budget.progressListener().isPresent()
        && stopwatch.claimReport(total.elapsed().toNanos())) {
      budget.progressListener().get().accept(total);
    }
    return total;
  }

  private Work plus(Work phaseWork) {
    return Work.of(
        nodes + phaseWork.nodes(),
        Duration.ofNanos(stopwatch.elapsedNanos()),
        Math.max(peakBytes, phaseWork.peakBytes()));
  }
}
