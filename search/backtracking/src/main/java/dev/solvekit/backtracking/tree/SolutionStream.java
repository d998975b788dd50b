package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import java.util.Optional;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A walk that moves on only when the next solution is asked for. */
public final class SolutionStream<T> implements Spliterator<T> {
  private final SearchTree<T> tree;
  private final Budget budget;
  private long allowed;
  private @Nullable DepthFirstWalk<T> walk;
  private @Nullable StopReason stopReason;

  private SolutionStream(SearchTree<T> tree, long cap, Budget budget) {
    this.tree = tree;
    this.allowed = cap;
    this.budget = budget;
  }

  public static <T> Stream<T> of(SearchTree<T> tree, long cap, Budget budget) {
    return StreamSupport.stream(new SolutionStream<>(tree, cap, budget), /* parallel= */ false);
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    T solution = stopReason == null ? next() : null;
    if (stopReason != null) {
      throw StoppedException.of(stopReason);
    }
    if (solution != null) {
      action.accept(solution);
    }
    return solution != null;
  }

  /** Returns the next solution; or null, at the end and where it notes a reason to stop. */
  private @Nullable T next() {
    if (allowed == 0) {
      stopReason = StopReason.CAP;
      return null;
    }
    return Meter.untilStopped(this::advance, this::stop).orElse(null);
  }

  private Optional<T> stop(StopReason reason) {
    walk = null;
    stopReason = reason;
    return Optional.empty();
  }

  private Optional<T> advance() {
    if (walk == null) {
      walk = new DepthFirstWalk<>(tree, Meter.start(budget));
    }
    if (!walk.advance()) {
      return Optional.empty();
    }
    walk.meter().checkSignals();
    allowed--;
    return Optional.of(walk.solution());
  }

  /** Never splits: a parallel stream would search ahead and hold what it found. */
  @Override
  public @Nullable Spliterator<T> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return Long.MAX_VALUE;
  }

  @Override
  public int characteristics() {
    return ORDERED | NONNULL;
  }
}
