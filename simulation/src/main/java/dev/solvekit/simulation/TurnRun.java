package dev.solvekit.simulation;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cycle.CycleFinder;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A start and a rule that gives each next state: played until something happens, or until that is
 * proven never to happen.
 *
 * <pre>{@code
 * TurnRun<Integer> squares = TurnRun.of(2, x -> x * x % 1001);
 * squares.until(x -> x == 256);              // Solved: turn 3
 * squares.until(x -> x == 3);                // Impossible: the run repeats without it
 * squares.after(1_000_000_000_000_000_000L); // Solved at once, by skipping whole laps
 * }</pre>
 *
 * <p>States are compared with {@code equals}, and the rule must depend on nothing but the state. If
 * the first repeat comes at turn <i>t</i>, it is noticed by turn 3<i>t</i>. A call holds at most
 * four states, which are not charged to the budget's memory. A node is one turn played.
 *
 * <p>Immutable. It is thread-safe if the functions that it was given are.
 *
 * @param <S> the type of the state
 */
public final class TurnRun<S> {
  private final S start;
  private final UnaryOperator<S> play;
  private final UnaryOperator<S> copy;
  private final long maxTurns;

  private TurnRun(S start, UnaryOperator<S> play, UnaryOperator<S> copy, long maxTurns) {
    this.start = requireNonNull(start);
    this.play = play;
    this.copy = copy;
    this.maxTurns = maxTurns;
  }

  /** Returns the run over immutable states in which {@code next} gives the state a turn later. */
  public static <S> TurnRun<S> of(S start, UnaryOperator<S> next) {
    requireNonNull(next);
    checkArgument(
        !start.getClass().isArray(),
        "states are compared with equals, which no two arrays pass: use a List or a record of values");
    return new TurnRun<>(
        start, state -> playOn(state, next), UnaryOperator.identity(), Long.MAX_VALUE);
  }

  /** A rule that hands back its argument is at a standstill, or else has changed it in place. */
  private static <S> S playOn(S state, UnaryOperator<S> next) {
    S later = requireNonNull(next.apply(state), "the rule returned null");
    if (later == state) {
      int hash = state.hashCode();
      checkArgument(
          next.apply(state).hashCode() == hash,
          "the rule changes the state that it is given: use TurnRun.inPlace");
    }
    return later;
  }

  /**
   * Returns the run in which {@code playTurn} changes a state in place, so that a turn allocates
   * nothing. A call makes about log<sub>2</sub>(turns) copies, and never changes {@code start} or a
   * state that it has returned.
   */
  public static <S> TurnRun<S> inPlace(
      S start, Consumer<? super S> playTurn, UnaryOperator<S> copy) {
    requireNonNull(playTurn);
    S ownStart = copy.apply(start);
    checkArgument(ownStart != start, "copy must return a new object, not the one it is given");
    checkArgument(start.equals(ownStart), "a copy must equal its original; does it have equals?");
    UnaryOperator<S> play = state -> {
      playTurn.accept(state);
      return state;
    };
    return new TurnRun<>(ownStart, play, copy, Long.MAX_VALUE);
  }

  /**
   * Returns this run with a cap. A call that has played turn {@code turns} and has neither its
   * answer nor a cycle is stopped by {@code CAP}. By default there is no cap.
   */
  public TurnRun<S> maxTurns(long turns) {
    checkArgument(turns >= 0, "negative turn cap: %s", turns);
    return new TurnRun<>(start, play, copy, turns);
  }

  /** Returns turn 0. */
  public Turn<S> start() {
    return new Turn<>(0, copy.apply(start));
  }

  /** Returns the turn that follows {@code turn}, whatever the cap. */
  public Turn<S> step(Turn<S> turn) {
    return new Turn<>(Math.incrementExact(turn.number()), play.apply(copy.apply(turn.state())));
  }

  /** Calls {@link #until(Predicate, Budget)} with no limit. */
  public Outcome<Turn<S>> until(Predicate<? super S> condition) {
    return until(condition, Budget.unlimited());
  }

  /**
   * Returns the first turn, from 0, whose state meets {@code condition}. It is impossible if the
   * run repeats before that. A stopped run gives the first turn not yet played as its lower bound.
   */
  public Outcome<Turn<S>> until(Predicate<? super S> condition, Budget budget) {
    return Meter.run(budget, meter -> {
      CycleFinder<S> run = begin(meter);
      return Meter.untilStopped(
          () -> playUntil(condition, run),
          reason -> Outcome.<Turn<S>>stopped(reason).withLowerBound(run.turn() + 1));
    });
  }

  private Outcome<Turn<S>> playUntil(Predicate<? super S> condition, CycleFinder<S> run) {
    while (!condition.test(run.state())) {
      if (run.advanceAndRepeats(maxTurns)) {
        return Outcome.impossible();
      }
    }
    return Outcome.solved(new Turn<>(run.turn(), run.finalState()));
  }

  /** Calls {@link #after(long, Budget)} with no limit. */
  public Outcome<S> after(long turns) {
    return after(turns, Budget.unlimited());
  }

  /**
   * Returns the state after {@code turns} turns. Once the run repeats, whole laps are skipped, so
   * the turn may lie far beyond the cap.
   */
  public Outcome<S> after(long turns, Budget budget) {
    checkArgument(turns >= 0, "negative turn: %s", turns);
    return Meter.run(budget, meter -> {
      CycleFinder<S> run = begin(meter);
      while (run.turn() < turns) {
        if (run.advanceAndRepeats(maxTurns)) {
          run.skip((turns - run.turn()) % run.lap());
          break;
        }
      }
      return Outcome.solved(run.finalState());
    });
  }

  /** Calls {@link #cycle(Budget)} with no limit. */
  public Outcome<TurnCycle<S>> cycle() {
    return cycle(Budget.unlimited());
  }

  /** Returns where the run starts to repeat, and how often. */
  public Outcome<TurnCycle<S>> cycle(Budget budget) {
    return Meter.run(budget, meter -> {
      long length = cycleLength(meter);
      // Two passes that are one lap apart first agree where the cycle begins.
      CycleFinder<S> behind = begin(meter);
      CycleFinder<S> ahead = begin(meter);
      ahead.skip(length);
      while (!behind.state().equals(ahead.state())) {
        behind.skip(1);
        ahead.skip(1);
      }
      return Outcome.solved(new TurnCycle<>(snapshot(behind), length));
    });
  }

  private long cycleLength(Meter meter) {
    CycleFinder<S> run = begin(meter);
    while (true) {
      if (run.advanceAndRepeats(maxTurns)) {
        return run.lap();
      }
    }
  }

  /** Calls {@link #trace(Predicate, Budget)} with no last turn and no limit. */
  public Stream<Turn<S>> trace() {
    return trace(state -> false);
  }

  /** Calls {@link #trace(Predicate, Budget)} with no limit. */
  public Stream<Turn<S>> trace(Predicate<? super S> isLast) {
    return trace(isLast, Budget.unlimited());
  }

  /**
   * Returns the turns from 0 up to and including the first whose state {@code isLast}, played as
   * they are asked for. It goes on through cycles. At the cap or the end of the budget, which
   * starts with the first request, the stream throws {@link StoppedException}.
   */
  public Stream<Turn<S>> trace(Predicate<? super S> isLast, Budget budget) {
    return StreamSupport.stream(
        () -> traceFromNow(isLast, budget).spliterator(),
        Spliterator.ORDERED | Spliterator.IMMUTABLE,
        /* parallel= */ false);
  }

  private Stream<Turn<S>> traceFromNow(Predicate<? super S> isLast, Budget budget) {
    CycleFinder<S> run = begin(Meter.start(budget));
    return Stream.iterate(snapshot(run), turn -> turn != null, previous -> {
      if (isLast.test(run.state())) {
        return null;
      }
      return Meter.untilStopped(
          () -> {
            run.advance(maxTurns);
            return snapshot(run);
          },
          reason -> {
            throw StoppedException.of(reason);
          });
    });
  }

  private Turn<S> snapshot(CycleFinder<S> run) {
    return new Turn<>(run.turn(), copy.apply(run.state()));
  }

  private CycleFinder<S> begin(Meter meter) {
    return new CycleFinder<>(start, play, copy, meter);
  }
}
