package dev.solvekit.backtracking.cover;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Numbers a user's items from 0, in the order in which they were declared. Immutable. */
public final class Numbering<I> {
  /** The number of an item that was not declared. */
  public static final int UNKNOWN = -1;

  private final int size;
  private final ToIntFunction<I> numberOf;

  private Numbering(int size, ToIntFunction<I> numberOf) {
    this.size = size;
    this.numberOf = numberOf;
  }

  public static <I> Numbering<I> of(Collection<? extends I> items) {
    Map<I, Integer> numbers = Maps.newHashMapWithExpectedSize(items.size());
    for (I item : items) {
      boolean isNew = numbers.putIfAbsent(requireNonNull(item), numbers.size()) == null;
      checkArgument(isNew, "item %s is declared twice", item);
    }
    return new Numbering<>(numbers.size(), item -> numbers.getOrDefault(item, UNKNOWN));
  }

  /** Returns the numbering in which each number below {@code size} stands for itself. */
  public static Numbering<Integer> below(int size) {
    return new Numbering<>(size, item -> item >= 0 && item < size ? item : UNKNOWN);
  }

  public int size() {
    return size;
  }

  public int numberOf(I item) {
    return numberOf.applyAsInt(item);
  }
}
