package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.Prefix;
import dev.solvekit.core.Visitor;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one call does with each selection.
 *
 * @param flip makes a cost of a score, by exclusive or. All ones reverses the order of the
 *     {@code long}s, and unlike negation cannot overflow.
 */
public record Goal<S>(
    @Nullable ToLongFunction<? super Prefix<S>> score,
    long flip,
    @Nullable Visitor<? super Prefix<S>> visitor) {
  public static <S> Goal<S> any() {
    return new Goal<>(null, 0, null);
  }

  public static <S> Goal<S> least(ToLongFunction<? super Prefix<S>> score) {
    return new Goal<>(score, 0, null);
  }

  public static <S> Goal<S> greatest(ToLongFunction<? super Prefix<S>> score) {
    return new Goal<>(score, -1, null);
  }

  public static <S> Goal<S> visiting(Visitor<? super Prefix<S>> visitor) {
    return new Goal<>(null, 0, visitor);
  }
}
