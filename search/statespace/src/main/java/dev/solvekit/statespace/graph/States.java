package dev.solvekit.statespace.graph;

/** Numbered states, in a batch or in a store. */
public sealed interface States permits StateBatch, StateStore {
  /** Returns word number {@code word} of the state numbered {@code index}. */
  long word(int index, int word);

  /** Returns a state that is an object. */
  Object object(int index);
}
