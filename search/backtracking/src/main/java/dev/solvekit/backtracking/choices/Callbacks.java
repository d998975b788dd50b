package dev.solvekit.backtracking.choices;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.backtracking.Choices.ValueStep;
import dev.solvekit.backtracking.Prefix;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The user's functions. One that was not given is null, which the loop skips at no cost. */
public record Callbacks<S>(
    Carry<S> carry,
    long startValue,
    @Nullable ValueStep<S> valueStep,
    @Nullable Predicate<? super Prefix<S>> prefixRule,
    @Nullable Predicate<? super Prefix<S>> rule,
    @Nullable ToLongFunction<? super Prefix<S>> bound) {
  public static <S> Callbacks<S> with(Carry<S> carry) {
    return new Callbacks<>(carry, 0, null, null, null, null);
  }

  public <T> Callbacks<T> replacedBy(Carry<T> other) {
    checkState(
        equals(with(Carry.nothing())),
        "carry one state, and say so before carrying, wherePrefix, where and boundedBy");
    return with(other);
  }

  public Callbacks<S> withValue(long start, ValueStep<S> step) {
    checkState(valueStep == null, "one number is carried already: carry a state for more");
    return new Callbacks<>(carry, start, step, prefixRule, rule, bound);
  }

  public Callbacks<S> andPrefixRule(Predicate<? super Prefix<S>> more) {
    return new Callbacks<>(carry, startValue, valueStep, both(prefixRule, more), rule, bound);
  }

  public Callbacks<S> andRule(Predicate<? super Prefix<S>> more) {
    return new Callbacks<>(carry, startValue, valueStep, prefixRule, both(rule, more), bound);
  }

  public Callbacks<S> withBound(ToLongFunction<? super Prefix<S>> other) {
    return new Callbacks<>(carry, startValue, valueStep, prefixRule, rule, other);
  }

  private Predicate<? super Prefix<S>> both(
      @Nullable Predicate<? super Prefix<S>> first, Predicate<? super Prefix<S>> second) {
    Predicate<Prefix<S>> both = at -> (first == null || first.test(at)) && second.test(at);
    return first == null ? second : both;
  }
}
