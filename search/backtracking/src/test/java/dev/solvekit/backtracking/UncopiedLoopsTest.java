package dev.solvekit.backtracking;

import dev.solvekit.testing.WithoutBytecode;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The tests of {@link Choices} once more, on the original loop. */
final class UncopiedLoopsTest {
  private static final WithoutBytecode UNCOPIED = new WithoutBytecode(Choices.class);

  @Property(tries = 100)
  void everyFamily(
      @ForAll long seed,
      @ForAll @IntRange(max = 9) int kind,
      @ForAll @IntRange(min = 1, max = 2) int threads,
      @ForAll boolean inPlace)
      throws ReflectiveOperationException {
    UNCOPIED.call(
        ChoicesTest.class,
        "everyFamily_withEveryCallback_agreesWithFiltering",
        seed,
        kind,
        threads,
        inPlace);
  }

  @TestFactory
  Stream<DynamicTest> examplesAndErrors() {
    return UNCOPIED.testsOf(ChoicesTest.class);
  }
}
