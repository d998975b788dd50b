package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Axis;
import dev.solvekit.testing.WithoutBytecode;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The tests of {@link StateDp} once more, on the original loops. */
final class UncopiedLoopsTest {
  private static final WithoutBytecode UNCOPIED = new WithoutBytecode(StateDp.class);

  boolean loopIsACopy() {
    return StateDp.over(Axis.below(1))
            .longs(at -> at.getClass().isHidden() ? 1 : 0)
            .sum()
        == 1;
  }

  @Test
  void loop_isTheOriginal() throws ReflectiveOperationException {
    assertThat(loopIsACopy()).isTrue();
    assertThat(UNCOPIED.call(UncopiedLoopsTest.class, "loopIsACopy")).isEqualTo(false);
  }

  @Property(tries = 150)
  void pulledValues(@ForAll long seed) throws ReflectiveOperationException {
    UNCOPIED.call(StateOrdersTest.class, "pulledValues_ofEachType_matchRecursion", seed);
  }

  @Property(tries = 150)
  void pushedTotals(@ForAll long seed) throws ReflectiveOperationException {
    UNCOPIED.call(StateOrdersTest.class, "pushedTotals_matchTheWaysBack", seed);
  }

  @Property(tries = 50)
  void optima(@ForAll long seed, @ForAll boolean minimizes) throws ReflectiveOperationException {
    UNCOPIED.call(
        StateOrdersTest.class, "optima_matchRecursion_andTheirPlansReplay", seed, minimizes);
  }

  @TestFactory
  Stream<DynamicTest> examplesAndErrors() {
    return Stream.of(StateDpTest.class, StateReadsTest.class).flatMap(UNCOPIED::testsOf);
  }

  @Test
  void windowsAndLongChains() throws ReflectiveOperationException {
    Class<?> large = LargeStateTablesTest.class;
    UNCOPIED.call(large, "window_growsToAnyReach_pulledOrPushed", 70_000, true);
    UNCOPIED.call(large, "memoized_chainOfAMillion_needsNoDeepStack");
    UNCOPIED.call(large, "memoized_deepStateThatReadsMany_isTriedOnlyAFewTimes");
  }
}
