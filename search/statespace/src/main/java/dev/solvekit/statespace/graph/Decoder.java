package dev.solvekit.statespace.graph;

/**
 * Turns the states and the move labels of a search back into the caller's types.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public interface Decoder<S, M> {
  S state(States states, int index);

  M move(S from, int label);
}
