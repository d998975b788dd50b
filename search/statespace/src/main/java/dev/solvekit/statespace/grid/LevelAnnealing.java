package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link LevelGenerator}: simulated annealing (Kirkpatrick, Gelatt and Vecchi,
 * "Optimization by simulated annealing", 1983) at a low, constant temperature, with restarts. A
 * design is rated by its hardest start. Nearly all the time goes on surveys, so three rules keep
 * them few and small:
 *
 * <ul>
 *   <li>Of two designs that are about as hard, the one with fewer positions scores higher.
 *   <li>A survey is given up once it is much larger than the present design's.
 *   <li>A climb that has not got higher for a while begins again, and sooner if it is far below the
 *       best so far. The first moves of a climb are cheap, and the last seldom come by waiting.
 * </ul>
 *
 * <p>The last two limits grow as they are met, so that no design is out of reach for good.
 */
final class LevelAnnealing<D> {
  /** In moves: a variation that loses one is kept about one time in twelve. */
  private static final double TEMPERATURE = 0.4;

  /** Surveys up to this size count as equally cheap, and are never given up. */
  private static final int SMALL_SURVEY = 1000;

  /** What it costs a design, in moves, to have e times as many positions. */
  private static final double SIZE_PENALTY = 1;

  /** How many times as large as the present one a survey may be at first. */
  private static final double GROWTH = 2;

  /** How many variations without a new peak end the first climb. */
  private static final int PATIENCE = 150;

  /** A limit grows by its first value each time that it has been met so often. */
  private static final double TIMES_TO_GROW = 64;

  private static final int UNSOLVABLE = -1;

  private record Rated<D>(
      D design, GridPuzzle puzzle, Arrangement start, int moves, long positions) {}

  private final Function<? super D, GridPuzzle> rules;
  private final LevelGenerator.Variation<D> variation;
  private final RandomGenerator random;
  private final Phases phases;
  private @Nullable Level<D> best;

  LevelAnnealing(
      Function<? super D, GridPuzzle> rules,
      LevelGenerator.Variation<D> variation,
      long seed,
      Budget budget) {
    this.rules = rules;
    this.variation = variation;
    random = new SplittableRandom(seed);
    phases = Phases.under(budget);
  }

  Outcome<Level<D>> run(D first, int wanted) {
    return Meter.<Outcome<Level<D>>>untilStopped(
            () -> Outcome.solved(simplified(search(first, wanted))),
            reason -> best == null
                ? Outcome.stopped(reason)
                : Outcome.<Level<D>>stopped(reason).withBest(best))
        .withWork(phases.work());
  }

  private Rated<D> search(D first, int wanted) {
    payForVariation();
    Rated<D> origin = rate(first, rules.apply(first), Integer.MAX_VALUE).orElseThrow();
    Rated<D> reached = origin;
    for (long restarts = 0; reached.moves < wanted; restarts++) {
      reached = climb(origin, wanted, 1 + restarts / TIMES_TO_GROW);
    }
    return reached;
  }

  /** Returns the design at which the climb ended. {@code leeway} multiplies its limits. */
  private Rated<D> climb(Rated<D> origin, int wanted, double leeway) {
    Rated<D> current = origin;
    Set<D> tried = new HashSet<>(List.of(origin.design));
    int peak = origin.moves;
    int givenUp = 0;
    for (long stale = 0; current.moves < wanted && stale < patience(peak) * leeway; stale++) {
      payForVariation();
      D design = variation.vary(current.design, current.start, random);
      if (!tried.add(requireNonNull(design, "a variation must give a design"))) {
        continue;
      }
      double allowance =
          Math.max(SMALL_SURVEY, GROWTH * current.positions) * (leeway + givenUp / TIMES_TO_GROW);
      Optional<Rated<D>> next = rate(design, rules.apply(design), (int) allowance);
      if (next.isEmpty()) {
        givenUp++;
      } else if (next.get().moves >= wanted || accepts(current, next.get())) {
        current = next.get();
        tried = new HashSet<>(List.of(design));
        givenUp = 0;
        stale = current.moves > peak ? 0 : stale;
        peak = Math.max(peak, current.moves);
      }
    }
    return current;
  }

  private double patience(int peak) {
    double share = best == null ? 1 : Math.max(0.5, (peak + 1.0) / (best.moves() + 1));
    return PATIENCE * share * share * share;
  }

  private boolean accepts(Rated<D> current, Rated<D> next) {
    if (current.moves == UNSOLVABLE || next.moves == UNSOLVABLE) {
      return current.moves == UNSOLVABLE;
    }
    return random.nextDouble() < StrictMath.exp((score(next) - score(current)) / TEMPERATURE);
  }

  private static double score(Rated<?> design) {
    return design.moves
        - SIZE_PENALTY * StrictMath.log((double) Math.max(SMALL_SURVEY, design.positions));
  }

  /** Dropping bodies may open the way to a harder start, at which others may be idle. */
  private Level<D> simplified(Rated<D> hard) {
    Rated<D> level = hard;
    while (true) {
      GridPuzzle full = level.puzzle.from(level.start);
      GridPuzzle lean = full;
      for (Body body : full.bodies()) {
        if (level.start.cellOf(body).isPresent() && takes(level.moves, lean.without(body))) {
          lean = lean.without(body);
        }
      }
      GridPuzzle left = lean;
      D design = level.design;
      Optional<Rated<D>> again = left == full
          ? Optional.empty()
          : unlessMissed(() -> rate(design, left, Integer.MAX_VALUE));
      if (again.isEmpty()) {
        return new Level<>(level.design, level.puzzle, level.start, level.moves);
      }
      level = again.get();
    }
  }

  private boolean takes(int moves, GridPuzzle puzzle) {
    return unlessMissed(() -> finished(puzzle.maxMoves(moves)::shortest))
        .filter(route -> route.length() == moves)
        .isPresent();
  }

  /**
   * A function of the user's that asks where a dropped body is fails, which shows that it is
   * needed.
   */
  private static <T> Optional<T> unlessMissed(Supplier<Optional<T>> search) {
    try {
      return search.get();
    } catch (NoSuchElementException | IllegalArgumentException | IndexOutOfBoundsException missed) {
      return Optional.empty();
    }
  }

  /** Returns nothing if the design has more than {@code maxPositions}. */
  private Optional<Rated<D>> rate(D design, GridPuzzle puzzle, int maxPositions) {
    GridPuzzle uncapped = puzzle.maxMoves(Integer.MAX_VALUE);
    return finished(left -> uncapped.quickSurvey(maxPositions, left)).map(survey -> {
      Arrangement start = survey.hardest().orElseGet(puzzle::start);
      int moves = survey.positionsPerDepth().size() - 1;
      if (moves > (best == null ? UNSOLVABLE : best.moves())) {
        best = new Level<>(design, puzzle, start, moves);
      }
      return new Rated<>(design, puzzle, start, moves, survey.positions());
    });
  }

  private void payForVariation() {
    finished(left -> Meter.run(left, meter -> {
      meter.tick();
      return Outcome.impossible();
    }));
  }

  /** Runs one search on what is left of the budget, and ends the whole run if that stops it. */
  private <T> Optional<T> finished(Function<Budget, Outcome<T>> search) {
    Outcome<T> outcome = phases.solve(search);
    if (outcome instanceof Outcome.Stopped<T> stopped && stopped.reason() != StopReason.CAP) {
      throw new LimitReached(stopped.reason());
    }
    return outcome.solution();
  }
}
