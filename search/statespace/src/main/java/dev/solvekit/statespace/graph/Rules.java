package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;

/** A state space in the terms of the searches. Thread-safe, unlike its expanders. */
public interface Rules {
  /** Adds the successors of states to the one batch that it was opened on. */
  @FunctionalInterface
  interface Expander {
    /** Must give the same successors in the same order each time. */
    void expand(States states, int index);
  }

  /** Returns the number of words in a state. */
  int width();

  /** Returns what an object is charged, or 0 if the states are no objects. */
  default int objectBytes() {
    return 0;
  }

  /** Adds each start at a cost of 0. */
  void addStarts(StateBatch out);

  Expander open(StateBatch out, Memory memory);

  /** Returns false if every state is its own key. */
  boolean hasKeys();

  /** Replaces each state of {@code batch} by its key. */
  void toKeys(StateBatch batch);

  /** Returns the number of ranks, or 0 if keys have none. */
  default long rankCount() {
    return 0;
  }

  default long rank(States keys, int index) {
    throw new UnsupportedOperationException();
  }
}
