package dev.solvekit.backtracking.choices;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.backtracking.Prefix;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;

/** The prefix that the loop is looking at. */
public final class PrefixView<S> implements Prefix<S> {
  final int[] elements;

  /** By size of prefix. Empty if no state is carried. */
  final Object[] states;

  private final boolean hasValue;

  int size;
  int last;
  long value;

  PrefixView(int[] elements, Object[] states, boolean hasValue) {
    this.hasValue = hasValue;
    this.elements = elements;
    this.states = states;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int get(int position) {
    return elements[Objects.checkIndex(position, size)];
  }

  @Override
  public int last() {
    if (size == 0) {
      throw new NoSuchElementException("the empty selection has no last element");
    }
    return last;
  }

  @Override
  public boolean contains(int element) {
    for (int position = 0; position < size; position++) {
      if (elements[position] == element) {
        return true;
      }
    }
    return false;
  }

  @Override
  public long value() {
    checkState(hasValue, "no number is carried: call carrying()");
    return value;
  }

  @Override
  public S state() {
    checkState(states.length > 0, "no state is carried");
    return stateAt(size);
  }

  @SuppressWarnings("unchecked") // Only the user's start and steps put states there.
  S stateAt(int prefixSize) {
    return (S) states[prefixSize];
  }

  @Override
  public int[] toArray() {
    return Arrays.copyOf(elements, size);
  }

  @Override
  public IntStream stream() {
    return Arrays.stream(elements, 0, size);
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }
}
