package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

final class ThreadsTest {
  private static final Threads THREE = Threads.of(3);

  /** A root whose choices are all solutions if {@code works} says so. */
  private static final class Fan implements Backtrackable<Integer> {
    private final int width;
    private final IntPredicate works;
    private int chosen = -1;

    Fan(int width, IntPredicate works) {
      this.width = width;
      this.works = works;
    }

    @Override
    public boolean isSolved() {
      return chosen >= 0;
    }

    @Override
    public int choices() {
      return width;
    }

    @Override
    public boolean choose(int choice) {
      chosen = works.test(choice) ? choice : -1;
      return chosen >= 0;
    }

    @Override
    public void undo(int choice) {
      chosen = -1;
    }

    @Override
    public Integer solution() {
      return chosen;
    }
  }

  @Test
  void forEachSolution_subtreesLargerThanTheBacklog_keepsTreeOrder() {
    for (int bits : new int[] {17, 20}) {
      AtomicLong next = new AtomicLong();
      assertThat(
              Binary.numbers(bits).threads(THREE).forEachSolution(n -> n == next.getAndIncrement()))
          .isEqualTo(Count.exactly(1L << bits));
    }
  }

  @Test
  void searches_thatEndEarly_leaveAHugeTree() {
    Backtracking<Long> huge = Binary.numbers(60).threads(THREE);
    assertThat(huge.first()).isEqualTo(Outcome.solved(0L));
    assertThat(huge.cheapest()).isEqualTo(Outcome.solved(0L));
    assertThat(huge.maxSolutions(5000).count()).isEqualTo(Count.atLeast(5000, StopReason.CAP));
    assertThat(huge.forEachSolution(n -> n < 5000))
        .isEqualTo(Count.atLeast(5001, StopReason.VISITOR));
  }

  @Test
  void firstAndBest_whenALaterSubtreeFinishesFirst_giveTheEarlier() {
    for (boolean best : new boolean[] {false, true}) {
      CountDownLatch laterFound = new CountDownLatch(1);
      Backtracking<Long> search = Binary.numbers(12).threads(THREE).map(number -> {
        if (number == 0) {
          assertThat(Uninterruptibles.awaitUninterruptibly(laterFound, Duration.ofMinutes(1)))
              .isTrue();
        }
        laterFound.countDown();
        return number;
      });
      assertThat(best ? search.cheapest() : search.first()).isEqualTo(Outcome.solved(0L));
    }
  }

  @Test
  void forEachSolution_visitorThrows_arrivesUnchanged() {
    RuntimeException own = new UnsupportedOperationException();
    Backtracking<Long> huge = Binary.numbers(60).threads(THREE);
    RuntimeException thrown = assertThrows(
        RuntimeException.class,
        () -> huge.forEachSolution(n -> {
          if (n == 3000) {
            throw own;
          }
          return true;
        }));
    assertThat(thrown).isSameInstanceAs(own);
  }

  @Test
  void count_veryWideRoot_isNotListed() {
    Count count =
        Backtracking.over(() -> new Fan(100_000, choice -> true)).threads(THREE).count();
    assertThat(count).isEqualTo(Count.exactly(100_000));
    assertThat(count.work().peakBytes()).isEqualTo(0);
  }

  @Test
  void count_executorThatRunsNothing_finishesOnTheCaller() {
    Count count = Binary.numbers(12).threads(Threads.on(task -> {}, 2)).count();
    assertThat(count).isEqualTo(Count.exactly(4096));
    assertThat(count.work().peakBytes()).isEqualTo(510 * 48);
  }

  @Test
  void count_statesThatDisagree_isRefused() {
    AtomicInteger calls = new AtomicInteger();
    List<Backtracking<Integer>> fickle = List.of(
        Backtracking.over(() -> new Fan(1, choice -> calls.getAndIncrement() == 0)),
        Backtracking.over(() -> new Fan(calls.getAndSet(0) > 0 ? 1 : 0, choice -> true)));
    for (Backtracking<Integer> search : fickle) {
      assertThat(assertThrows(IllegalArgumentException.class, search.threads(THREE)::count))
          .hasMessageThat()
          .isEqualTo(
              "choice 0 at depth 0 led on in one state but not in another after the same choices");
    }
  }

  @Test
  void count_negativeChoices_isRefused() {
    Backtracking<Integer> broken = Backtracking.over(() -> new Fan(-1, choice -> true));
    assertThat(assertThrows(IllegalArgumentException.class, broken::count))
        .hasMessageThat()
        .isEqualTo("a state has a negative number of choices: -1");
  }
}
