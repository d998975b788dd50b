package dev.solvekit.core.internal;

import java.lang.invoke.MethodHandles;
import java.util.function.IntUnaryOperator;

final class SummingLoop implements LoopCopiesTest.Loop {
  private static final LoopCopiesTest.Scale SCALE =
      LoopCopies.constantOf(MethodHandles.lookup(), LoopCopiesTest.Scale.class);

  @Override
  public int applyAsInt(IntUnaryOperator term) {
    int sum = term.applyAsInt(1) + term.applyAsInt(2) + term.applyAsInt(3);
    return SCALE == null ? sum : SCALE.factor() * sum;
  }
}
