package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.FakeClock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class LazyOptionsTest {
  private final AtomicInteger described = new AtomicInteger();

  /** Even numbers cover one item and odd numbers the other. */
  private Backtracking<List<Integer>> pairs(Supplier<Stream<Integer>> numbers) {
    return ExactCover.of(List.of(0, 1)).lazyOptions(numbers, (number, option) -> {
      described.incrementAndGet();
      option.cover(number % 2);
    });
  }

  private static Stream<Integer> below(int end) {
    return IntStream.range(0, end).boxed();
  }

  @Test
  void options_areListedOnceByTheFirstSearch_whichClosesTheStream() {
    AtomicInteger closed = new AtomicInteger();
    Backtracking<List<Integer>> search = pairs(() -> below(6).onClose(closed::incrementAndGet));
    assertThat(described.get()).isEqualTo(0);

    assertThat(search.threads(Threads.of(2)).count()).isEqualTo(Count.exactly(9));
    assertThat(search.first().orElseThrow()).containsExactly(0, 1).inOrder();
    assertThat(described.get()).isEqualTo(6);
    assertThat(closed.get()).isEqualTo(1);
  }

  @Test
  void endlessOptions_areStoppedByTimeAndByMemory() {
    Backtracking<List<Integer>> endless = pairs(() -> Stream.iterate(0, n -> n + 1));
    Budget minute =
        Budget.timeout(Duration.ofMinutes(1)).withClock(FakeClock.stepping(Duration.ofSeconds(1)));

    assertThat(endless.count(minute).stopReason()).hasValue(StopReason.TIME);
    assertThat(described.getAndSet(0)).isAtMost(60);

    assertThat(endless.count(Budget.unlimited().withMaxMemory(108_048)).stopReason())
        .hasValue(StopReason.MEMORY);
    assertThat(described.get()).isEqualTo(1001);
  }

  @Test
  void stoppedListing_isDoneAfreshByTheNextCall() {
    Backtracking<List<Integer>> search = pairs(() -> below(20));

    Count cancelled = search.count(Budget.unlimited().withCancellation(() -> described.get() > 4));

    assertThat(cancelled.stopReason()).hasValue(StopReason.CANCELLED);
    assertThat(described.get()).isEqualTo(5);
    assertThat(search.count()).isEqualTo(Count.exactly(100));
  }

  @Test
  void badOption_isRefusedByTheSearch() {
    Backtracking<List<Integer>> search = pairs(() -> Stream.of(-1));

    assertThat(assertThrows(IllegalArgumentException.class, search::first))
        .hasMessageThat()
        .isEqualTo("option -1 has -1, which is not a declared primary item");
  }

  @Test
  void queens_largeBoard_isCancelledWhileItsCellsAreListed() {
    AtomicInteger looks = new AtomicInteger();

    Count count = Queens.search(1000)
        .count(Budget.unlimited().withCancellation(() -> looks.incrementAndGet() > 100));

    assertThat(count.stopReason()).hasValue(StopReason.CANCELLED);
    assertThat(count.work().peakBytes()).isLessThan(250_000);
  }
}
