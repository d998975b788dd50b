package dev.solvekit.backtracking;

import dev.solvekit.backtracking.choices.PrefixView;
import java.util.stream.IntStream;

/**
 * The elements that {@link Choices} has chosen so far, and what is carried along them. It is a view
 * that is reused, and good only during the call that it is passed to.
 *
 * @param <S> the state that is carried, or {@link Void}
 */
public sealed interface Prefix<S> permits PrefixView {
  /** Returns the number of elements chosen. */
  int size();

  /** Returns the element at {@code position}, from 0. */
  int get(int position);

  /** Returns the element that was chosen last. */
  int last();

  /** Returns whether {@code element} has been chosen, in time linear in the size. */
  boolean contains(int element);

  /** Returns the number that {@link Choices#carrying} has brought here. */
  long value();

  /**
   * Returns the state that {@link Choices#carryingState} or {@link Choices#carryingBuffer} has
   * brought here.
   */
  S state();

  /** Returns a copy of the elements. */
  int[] toArray();

  /** Returns the elements as a stream, which is slower than a loop over {@link #get}. */
  IntStream stream();
}
