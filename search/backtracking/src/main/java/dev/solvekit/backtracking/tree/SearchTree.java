package dev.solvekit.backtracking.tree;

import static java.util.Objects.requireNonNull;

import dev.solvekit.backtracking.Backtrackable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tree of choices, which any number of threads can enter at its root. */
@FunctionalInterface
public interface SearchTree<T> {
  /** A state and the way to read its solution, apart so that mapping costs the search nothing. */
  record Position<T>(Backtrackable<?> state, Supplier<T> solution) {}

  /** Returns a new state at the root, whose memory comes from {@code budget}. */
  Position<T> enter(WalkBudget budget);

  static <T> SearchTree<T> of(Function<WalkBudget, Backtrackable<T>> root) {
    return budget -> {
      Backtrackable<T> state = root.apply(budget);
      return new Position<>(state, state::solution);
    };
  }

  /**
   * Returns the tree that the first walk to enter it builds, under that walk's budget. Walks that
   * come at once each build one, so that none waits for another, and all go on with the same.
   */
  static <T> SearchTree<T> deferred(Function<WalkBudget, SearchTree<T>> build) {
    AtomicReference<@Nullable SearchTree<T>> built = new AtomicReference<>();
    return budget -> {
      if (built.get() == null) {
        built.compareAndSet(null, build.apply(budget));
      }
      return requireNonNull(built.get()).enter(budget);
    };
  }

  default <R> SearchTree<R> map(Function<? super T, ? extends R> mapper) {
    return reading(at -> mapper.apply(at.solution().get()));
  }

  default <R> SearchTree<R> mapWithCost(BiFunction<? super T, Long, ? extends R> mapper) {
    return reading(at -> mapper.apply(at.solution().get(), at.state().cost()));
  }

  private <R> SearchTree<R> reading(Function<Position<T>, R> read) {
    return budget -> {
      Position<T> root = enter(budget);
      return new Position<>(
          root.state(), () -> requireNonNull(read.apply(root), "the mapper returned null"));
    };
  }
}
