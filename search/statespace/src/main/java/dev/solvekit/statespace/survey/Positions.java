package dev.solvekit.statespace.survey;

import dev.solvekit.statespace.graph.Decoder;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/**
 * Translates between a survey's states and the caller's types.
 *
 * @param <S> a position
 * @param <M> a move
 */
public interface Positions<S, M> {
  /** Adds {@code position} to {@code out}, or nothing if it cannot be a state of this space. */
  void add(S position, StateBatch out);

  S position(States states, int index);

  M move(S from, int label, S to);

  static <S, M> Positions<S, M> of(Decoder<S, M> decoder) {
    return new Positions<>() {
      @Override
      public void add(S position, StateBatch out) {
        decoder.add(position, out);
      }

      @Override
      public S position(States states, int index) {
        return decoder.state(states, index);
      }

      @Override
      public M move(S from, int label, S to) {
        return decoder.move(from, label);
      }
    };
  }
}
