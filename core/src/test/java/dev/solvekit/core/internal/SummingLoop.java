package dev.solvekit.core.internal;

import java.util.function.IntUnaryOperator;

final class SummingLoop implements LoopCopiesTest.Loop {
  @Override
  public int applyAsInt(IntUnaryOperator term) {
    return term.applyAsInt(1) + term.applyAsInt(2) + term.applyAsInt(3);
  }
}
