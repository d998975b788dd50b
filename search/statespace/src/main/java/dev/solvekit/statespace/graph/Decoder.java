package dev.solvekit.statespace.graph;

/**
 * Turns the states and the move labels of a search back into the caller's types.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public interface Decoder<S, M> {
  S state(States states, int index);

  /** Adds {@code state} to {@code out}, as {@link #state} would read it back. */
  void add(S state, StateBatch out);

  M move(S from, int label);
}
