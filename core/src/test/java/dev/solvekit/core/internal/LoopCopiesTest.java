package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

final class LoopCopiesTest {
  interface Loop extends ToIntFunction<IntUnaryOperator> {}

  record Scale(int factor) {}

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
  void ownFor_severalCallbacks_makesOneCopyForEachListOfClasses() {
    assertThat(loops.ownFor("a", 1, null)).isSameInstanceAs(loops.ownFor("b", 2, null));
    assertThat(List.of(
            loops.ownFor("a").getClass(),
            loops.ownFor("a", 1).getClass(),
            loops.ownFor(1, "a").getClass(),
            loops.ownFor("a", null).getClass()))
        .containsNoDuplicates();
  }

  @Test
  void ownWith_makesACopyThatKnowsEachConstant() {
    IntUnaryOperator square = n -> n * n;

    assertThat(loops.ownWith(new Scale(2), square).applyAsInt(square)).isEqualTo(28);
    assertThat(loops.ownWith(new Scale(3), square).applyAsInt(square)).isEqualTo(42);
    assertThat(loops.ownWith(new Scale(2), "a")).isSameInstanceAs(loops.ownWith(new Scale(2), "b"));
    assertThat(loops.ownWith(new Scale(2), 1))
        .isNotSameInstanceAs(loops.ownWith(new Scale(2), "b"));
  }

  @Test
  void ownFor_noBytecode_isTheSharedLoop() {
    Loop lambda = callback -> 0;

    assertThat(new LoopCopies<>(MethodHandles.lookup(), Loop.class, lambda).ownFor("x"))
        .isSameInstanceAs(lambda);
  }

  @Test
  void constructor_noRightToDefine_isRefused() {
    assertThrows(
        IllegalArgumentException.class,
        () -> new LoopCopies<>(MethodHandles.publicLookup(), Loop.class, new SummingLoop()));
  }
}
