package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.ChildJvm;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SmallHeapTest {
  @Test
  void endlessSpaces_in64Megabytes_stopForMemory() {
    assertThat(ChildJvm.run("64m", Endless.class))
        .isEqualTo(new ChildJvm(0, "MEMORY ".repeat(5), ""));
  }

  static final class Endless {
    private Endless() {}

    /** Far larger than the 64 bytes that it is charged. */
    @SuppressWarnings("ArrayRecordComponent") // No two are equal, as the space needs.
    record Heavy(long[] ballast) {}

    public static void main(String[] arguments) {
      RouteSearch<Long, Integer> packed = PackedSpace.of((n, next) -> {
            next.add(2 * n);
            next.add(2 * n + 1);
          })
          .from(1)
          .toState(0);
      print(packed.shortest());
      print(packed.threads(Threads.of(2)).shortest());
      print(packed.cheapest());
      print(StateSpace.<Long>of(n -> List.of(2 * n, 2 * n + 1))
          .from(1L)
          .toState(0L)
          .shortest());
      print(StateSpace.<Heavy>of(heavy -> List.of(new Heavy(new long[1000])))
          .from(new Heavy(new long[0]))
          .to(heavy -> false)
          .shortest());
    }

    private static void print(Outcome<?> outcome) {
      System.out.print(((Outcome.Stopped<?>) outcome).reason() + " ");
    }
  }
}
