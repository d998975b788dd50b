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
public interface Tree<T> {
  /** A state and the way to read its solution, apart so that mapping costs the search nothing. */
  record Position<T>(Backtrackable<?> state, Supplier<T> solution) {}

  /** Returns a new state at the root, whose memory comes from {@code tables}. */
  Position<T> enter(Tables tables);

  static <T> Tree<T> of(Function<Tables, Backtrackable<T>> root) {
    return tables -> {
      Backtrackable<T> state = root.apply(tables);
      return new Position<>(state, state::solution);
    };
  }

  /**
   * Returns the tree that the first walk to enter it builds, under that walk's budget. Walks that
   * come at once each build one, so that none waits for another, and all go on with the same.
   */
  static <T> Tree<T> deferred(Function<Tables, Tree<T>> build) {
    AtomicReference<@Nullable Tree<T>> built = new AtomicReference<>();
    return tables -> {
      if (built.get() == null) {
        built.compareAndSet(null, build.apply(tables));
      }
      return requireNonNull(built.get()).enter(tables);
    };
  }

  default <R> Tree<R> map(Function<? super T, ? extends R> mapper) {
    return reading(at -> mapper.apply(at.solution().get()));
  }

  default <R> Tree<R> mapWithCost(BiFunction<? super T, Long, ? extends R> mapper) {
    return reading(at -> mapper.apply(at.solution().get(), at.state().cost()));
  }

  private <R> Tree<R> reading(Function<Position<T>, R> read) {
    return tables -> {
      Position<T> root = enter(tables);
      return new Position<>(
          root.state(), () -> requireNonNull(read.apply(root), "the mapper returned null"));
    };
  }
}
