package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.Choices.BufferStep;
import dev.solvekit.backtracking.Prefix;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state that is carried along a prefix. It has a start and one of the steps, or nothing. */
public record Carry<S>(
    @Nullable Supplier<? extends S> start,
    @Nullable BiFunction<? super S, Prefix<?>, ? extends S> stateStep,
    @Nullable BufferStep<S> bufferStep) {
  public static <S> Carry<S> nothing() {
    return new Carry<>(null, null, null);
  }

  public static <S> Carry<S> states(S start, BiFunction<? super S, Prefix<?>, ? extends S> step) {
    return new Carry<>(() -> start, step, null);
  }

  public static <S> Carry<S> buffers(Supplier<? extends S> start, BufferStep<S> step) {
    return new Carry<>(start, null, step);
  }
}
