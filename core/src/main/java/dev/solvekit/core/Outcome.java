package dev.solvekit.core;

import static java.util.Objects.requireNonNull;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended: {@link Solved}, proven {@link Impossible}, or {@link Stopped} before it knew.
 *
 * <pre>{@code
 * Outcome<List<Cell>> outcome = Queens.solve(3);
 * String verdict = outcome.fold(
 *     queens -> "queens on " + queens,
 *     () -> "no solution",
 *     stopped -> "gave up: " + stopped.reason());
 * }</pre>
 *
 * <p>Immutable if the solution is. {@code equals} ignores the {@linkplain #work work}.
 *
 * @param <T> the solution, which is its own witness
 */
public sealed interface Outcome<T> {
  /** Returns the outcome of a search that found {@code solution}. */
  static <T> Solved<T> solved(T solution) {
    return new Solved<>(requireNonNull(solution), Work.NONE);
  }

  /** Returns the outcome of a search that proved there is no solution. */
  static <T> Impossible<T> impossible() {
    return new Impossible<>(Work.NONE);
  }

  /** Returns the outcome of a search that stopped for {@code reason} with nothing to show. */
  static <T> Stopped<T> stopped(StopReason reason) {
    return new Stopped<>(requireNonNull(reason), Optional.empty(), OptionalLong.empty(), Work.NONE);
  }

  /** Calls the one function that matches this ending, and returns its result. */
  <R> R fold(
      Function<? super T, ? extends R> ifSolved,
      Supplier<? extends R> ifImpossible,
      Function<? super Stopped<T>, ? extends R> ifStopped);

  /** Returns the same ending with the solution, or the best so far, put through {@code mapper}. */
  <R> Outcome<R> map(Function<? super T, ? extends R> mapper);

  /**
   * Returns the outcome of the search that {@code next} makes from the solution. Without a
   * solution, this ending stands, with its reason and its work but no best so far or bound.
   */
  default <R> Outcome<R> flatMap(Function<? super T, Outcome<R>> next) {
    return fold(
        next,
        () -> Outcome.<R>impossible().withWork(work()),
        stop -> Outcome.<R>stopped(stop.reason()).withWork(work()));
  }

  /** Returns what the search spent. */
  Work work();

  /** Returns the same ending, reporting {@code work}. */
  Outcome<T> withWork(Work work);

  /** Returns the solution if the search finished with one; a best so far does not count. */
  default Optional<T> solution() {
    return fold(Optional::of, Optional::empty, stopped -> Optional.empty());
  }

  /**
   * Returns the solution.
   *
   * @throws NoSuchElementException if there is none
   * @throws StoppedException if the search stopped
   */
  default T orElseThrow() {
    if (this instanceof Stopped<T> stopped) {
      throw StoppedException.of(stopped.reason());
    }
    return solution().orElseThrow(() -> new NoSuchElementException("there is no solution"));
  }

  /**
   * Returns the solution, or {@code fallback} if there is none.
   *
   * @throws StoppedException if the search was stopped, so that it is not taken for impossible
   */
  default T orIfImpossible(T fallback) {
    return this instanceof Impossible<T> ? fallback : orElseThrow();
  }

  /** The search finished with a solution: the best one, if it was asked for the best. */
  final class Solved<T> implements Outcome<T> {
    private final T value;
    private final Work work;

    private Solved(T value, Work work) {
      this.value = value;
      this.work = work;
    }

    /** Returns the solution. */
    public T value() {
      return value;
    }

    @Override
    public <R> R fold(
        Function<? super T, ? extends R> ifSolved,
        Supplier<? extends R> ifImpossible,
        Function<? super Stopped<T>, ? extends R> ifStopped) {
      return ifSolved.apply(value);
    }

    @Override
    public <R> Solved<R> map(Function<? super T, ? extends R> mapper) {
      return new Solved<>(requireNonNull(mapper.apply(value), "the mapper returned null"), work);
    }

    @Override
    public Work work() {
      return work;
    }

    @Override
    public Solved<T> withWork(Work work) {
      return new Solved<>(value, requireNonNull(work));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Solved<?> solved && value.equals(solved.value);
    }

    @Override
    public int hashCode() {
      return value.hashCode();
    }

    @Override
    public String toString() {
      return "Solved[" + value + "]";
    }
  }

  /** The search proved that there is no solution, whatever the budget or cap. */
  final class Impossible<T> implements Outcome<T> {
    private final Work work;

    private Impossible(Work work) {
      this.work = work;
    }

    @Override
    public <R> R fold(
        Function<? super T, ? extends R> ifSolved,
        Supplier<? extends R> ifImpossible,
        Function<? super Stopped<T>, ? extends R> ifStopped) {
      return ifImpossible.get();
    }

    @Override
    public <R> Impossible<R> map(Function<? super T, ? extends R> mapper) {
      return new Impossible<>(work);
    }

    @Override
    public Work work() {
      return work;
    }

    @Override
    public Impossible<T> withWork(Work work) {
      return new Impossible<>(requireNonNull(work));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Impossible;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public String toString() {
      return "Impossible";
    }
  }

  /** The search met its budget or a cap, so a solution, or a better one, may still exist. */
  final class Stopped<T> implements Outcome<T> {
    private final StopReason reason;
    private final Optional<T> best;
    private final OptionalLong lowerBound;
    private final Work work;

    private Stopped(StopReason reason, Optional<T> best, OptionalLong lowerBound, Work work) {
      this.reason = reason;
      this.best = best;
      this.lowerBound = lowerBound;
      this.work = work;
    }

    /** Returns why the search stopped. */
    public StopReason reason() {
      return reason;
    }

    /** Returns the best solution found before the stop, if any. */
    public Optional<T> best() {
      return best;
    }

    /** Returns what the search proved, if anything: no solution is shorter or cheaper than this. */
    public OptionalLong lowerBound() {
      return lowerBound;
    }

    /** Returns this outcome with {@code best} as the best so far. */
    public Stopped<T> withBest(T best) {
      return new Stopped<>(reason, Optional.of(best), lowerBound, work);
    }

    /** Returns this outcome with {@code lowerBound} as what the search proved. */
    public Stopped<T> withLowerBound(long lowerBound) {
      return new Stopped<>(reason, best, OptionalLong.of(lowerBound), work);
    }

    @Override
    public <R> R fold(
        Function<? super T, ? extends R> ifSolved,
        Supplier<? extends R> ifImpossible,
        Function<? super Stopped<T>, ? extends R> ifStopped) {
      return ifStopped.apply(this);
    }

    @Override
    public <R> Stopped<R> map(Function<? super T, ? extends R> mapper) {
      Optional<R> mapped =
          best.map(value -> requireNonNull(mapper.apply(value), "the mapper returned null"));
      return new Stopped<>(reason, mapped, lowerBound, work);
    }

    @Override
    public Work work() {
      return work;
    }

    @Override
    public Stopped<T> withWork(Work work) {
      return new Stopped<>(reason, best, lowerBound, requireNonNull(work));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Stopped<?> stopped
          && reason == stopped.reason
          && best.equals(stopped.best)
          && lowerBound.equals(stopped.lowerBound);
    }

    @Override
    public int hashCode() {
      return Objects.hash(reason, best, lowerBound);
    }

    @Override
    public String toString() {
      return "Stopped[" + reason
          + best.map(value -> ", best " + value).orElse("")
          + (lowerBound.isPresent() ? ", at least " + lowerBound.getAsLong() : "") + "]";
    }
  }
}
