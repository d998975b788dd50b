package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;

import java.lang.invoke.MethodHandles;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

final class LoopCopiesTest {
  interface Loop extends ToIntFunction<IntUnaryOperator> {}

  private final LoopCopies<Loop> loops =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new SummingLoop());

  @Test
  void ownFor_isACopyThatDoesTheSame() {
    IntUnaryOperator square = n -> n * n;

    Loop own = loops.ownFor(square);

    assertThat(own.getClass().isHidden()).isTrue();
    assertThat(own.applyAsInt(square)).isEqualTo(14);
    assertThat(loops.shared()).isInstanceOf(SummingLoop.class);
  }

  @Test
  void ownFor_makesOneCopyForEachClassOfCallback() {
    assertThat(loops.ownFor("one")).isSameInstanceAs(loops.ownFor("another"));
    assertThat(loops.ownFor("one").getClass()).isNotEqualTo(loops.ownFor(1).getClass());
  }

  @Test
  void ownFor_noBytecodeOrNoRightToDefine_isTheSharedLoop() {
    Loop lambda = callback -> 0;
    Loop plain = new SummingLoop();

    assertThat(new LoopCopies<>(MethodHandles.lookup(), Loop.class, lambda).ownFor("x"))
        .isSameInstanceAs(lambda);
    assertThat(new LoopCopies<>(MethodHandles.publicLookup(), Loop.class, plain).ownFor("x"))
        .isSameInstanceAs(plain);
  }
}
