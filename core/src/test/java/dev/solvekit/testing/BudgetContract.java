package dev.solvekit.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.Work;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * What every search owes to its {@link Budget}. A module's {@code BudgetTest} extends this and
 * lists its searches, each on an instance that finishes soon but takes over 10,000 nodes.
 */
public abstract class BudgetContract {
  private static final int PROMISED_STRIDE = 4096;
  private static final Budget FREE = Budget.unlimited();

  /** Room for a meter and a result, and for no table. */
  private static final long BYTES_BEFORE_FIRST_LOOK = 32 << 10;

  private static final long SMALL_CAP = 1 << 20;

  protected abstract List<Search> searches();

  /**
   * Returns searches whose set-up alone, such as a move table or a list of options, is far beyond a
   * megabyte. They are never run to their end.
   */
  protected List<Search> searchesWithHugeSetUp() {
    return List.of();
  }

  /** How one run ended; {@code result} is the outcome or count itself. */
  public record Ending(Object result, Optional<StopReason> stopReason, Work work) {}

  /**
   * A search under test, on a problem that was built beforehand. {@code holdsTables} is false if
   * its memory is a small constant; {@code enumeration} is present if it calls a visitor.
   */
  public record Search(
      String name,
      Function<Budget, Ending> run,
      boolean holdsTables,
      Optional<BiFunction<Budget, Visitor<Object>, Count>> enumeration) {
    public Search(String name, Function<Budget, Ending> run, boolean holdsTables) {
      this(name, run, holdsTables, Optional.empty());
    }

    /** The instance must have over 100 things to visit. */
    public static Search visiting(String name, BiFunction<Budget, Visitor<Object>, Count> search) {
      Search counting = counting(name, budget -> search.apply(budget, visited -> true));
      return new Search(name, counting.run, true, Optional.of(search));
    }

    public static Search solving(String name, Function<Budget, Outcome<?>> search) {
      return new Search(name, search.andThen(Search::ending), true);
    }

    public static Search counting(String name, Function<Budget, Count> search) {
      return new Search(
          name, search.andThen(count -> new Ending(count, count.stopReason(), count.work())), true);
    }

    public Search inConstantMemory() {
      return new Search(name, run, false, enumeration);
    }

    private static Ending ending(Outcome<?> outcome) {
      Optional<StopReason> reason = outcome instanceof Outcome.Stopped<?> stopped
          ? Optional.of(stopped.reason())
          : Optional.empty();
      return new Ending(outcome, reason, outcome.work());
    }

    private Work stopsFor(StopReason reason, Budget budget) {
      Ending ending = run.apply(budget);
      assertThat(ending.stopReason()).hasValue(reason);
      return ending.work();
    }
  }

  @TestFactory
  final Stream<DynamicNode> everySearch_keepsTheContract() {
    return searches().stream()
        .map(search -> dynamicContainer(
            search.name(),
            Stream.of(
                clause(search, "is reusable and looks often", () -> reusableAndChecked(search)),
                clause(search, "stops at the node limit", () -> nodeLimit(search)),
                clause(search, "stops on time", () -> timeLimits(search)),
                clause(search, "stops when cancelled", () -> cancellation(search)),
                clause(search, "stops when interrupted", () -> interruption(search)),
                clause(search, "counts its memory", () -> memoryLimit(search)),
                clause(search, "stops when the heap is full", () -> fullHeap(search)),
                clause(search, "looks before it sets up", () -> looksFirst(search)),
                clause(search, "reports progress", () -> progress(search)))));
  }

  @TestFactory
  final Stream<DynamicNode> everyEnumeration_visitsNothingAfterASignal() {
    return searches().stream()
        .flatMap(search -> search.enumeration().stream()
            .map(enumeration -> clause(search, "falls silent", () -> silence(enumeration))));
  }

  @TestFactory
  final Stream<DynamicNode> everySetUp_isUnderTheBudget() {
    return searchesWithHugeSetUp().stream()
        .map(search -> clause(search, "stops in its set-up", () -> hugeSetUp(search)));
  }

  private static DynamicNode clause(Search search, String name, Runnable check) {
    return dynamicTest(search.name() + " " + name, () -> {
      try {
        check.run();
      } catch (AssertionError broken) {
        throw new AssertionError(search.name() + " " + name + ": " + broken.getMessage(), broken);
      }
      assertWithMessage("threads left behind by %s", search.name())
          .that(Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> thread.getName().startsWith("solvekit-"))
              .toList())
          .isEmpty();
    });
  }

  private static void reusableAndChecked(Search search) {
    FakeClock clock = FakeClock.standingStill();
    AtomicInteger looks = new AtomicInteger();
    Budget budget = Budget.timeout(Duration.ofSeconds(1))
        .withClock(clock)
        .withCancellation(() -> looks.incrementAndGet() < 0);
    Ending first = search.run().apply(budget);
    assertThat(first.stopReason()).isEmpty();
    assertWithMessage("the instance's nodes").that(first.work().nodes()).isGreaterThan(10_000);
    assertThat((long) looks.get() * PROMISED_STRIDE).isAtLeast(first.work().nodes());

    clock.advance(Duration.ofHours(1));
    assertThat(search.run().apply(budget).result()).isEqualTo(first.result());
  }

  private static void nodeLimit(Search search) {
    for (long limit : new long[] {0, 1, 5000}) {
      Work work = search.stopsFor(StopReason.NODES, FREE.withMaxNodes(limit));
      assertThat(work.nodes()).isAtMost(limit);
    }
  }

  private static void timeLimits(Search search) {
    assertThat(search.stopsFor(StopReason.TIME, Budget.timeout(Duration.ZERO)).nodes())
        .isEqualTo(0);
    Duration limit = Duration.ofSeconds(3);
    for (Budget budget :
        List.of(Budget.timeout(limit), FREE.withDeadline(FakeClock.START.plus(limit)))) {
      Budget hurried = budget.withClock(FakeClock.stepping(Duration.ofSeconds(1)));
      assertThat(search.stopsFor(StopReason.TIME, hurried).elapsed()).isAtLeast(limit);
    }
  }

  private static void cancellation(Search search) {
    AtomicInteger looks = new AtomicInteger();
    Budget budget = FREE.withCancellation(() -> looks.incrementAndGet() > 2);
    assertThat(search.stopsFor(StopReason.CANCELLED, budget).nodes()).isAtMost(2 * PROMISED_STRIDE);
  }

  private static void interruption(Search search) {
    Thread.currentThread().interrupt();
    try {
      search.stopsFor(StopReason.INTERRUPTED, FREE);
      assertWithMessage("the interrupt flag")
          .that(Thread.currentThread().isInterrupted())
          .isTrue();
    } finally {
      Thread.interrupted();
    }
  }

  private static void memoryLimit(Search search) {
    if (search.holdsTables()) {
      Work work = search.stopsFor(StopReason.MEMORY, FREE.withMaxMemory(16));
      assertThat(work.peakBytes()).isAtMost(16);
    } else {
      assertThat(search.run().apply(FREE.withMaxMemory(64 << 10)).stopReason()).isEmpty();
    }
  }

  /** The error is thrown from a callback, where it is when a user's objects fill the heap. */
  private static void fullHeap(Search search) {
    for (int lookThatFails : new int[] {1, 3}) {
      AtomicInteger looks = new AtomicInteger();
      Budget budget = FREE.withCancellation(() -> {
        if (looks.incrementAndGet() == lookThatFails) {
          throw new OutOfMemoryError("simulated");
        }
        return false;
      });
      try {
        search.stopsFor(StopReason.MEMORY, budget);
      } catch (OutOfMemoryError escaped) {
        throw new AssertionError("the error reached the caller", escaped);
      }
    }
  }

  private static void looksFirst(Search search) {
    assertWithMessage("bytes allocated under a timeout of zero")
        .that(bytesToStop(search, StopReason.TIME, Budget.timeout(Duration.ZERO)))
        .isAtMost(BYTES_BEFORE_FIRST_LOOK);
  }

  private static void hugeSetUp(Search search) {
    looksFirst(search);
    assertWithMessage("bytes allocated, garbage included, under a cap of %s", SMALL_CAP)
        .that(bytesToStop(search, StopReason.MEMORY, FREE.withMaxMemory(SMALL_CAP)))
        .isAtMost(32 * SMALL_CAP);
    Budget hurried =
        Budget.timeout(Duration.ofSeconds(3)).withClock(FakeClock.stepping(Duration.ofSeconds(1)));
    search.stopsFor(StopReason.TIME, hurried);
  }

  /** Measures a second run, as the first loads classes. */
  private static long bytesToStop(Search search, StopReason reason, Budget budget) {
    search.stopsFor(reason, budget);
    return Allocation.of(() -> search.stopsFor(reason, budget));
  }

  private static void silence(BiFunction<Budget, Visitor<Object>, Count> enumeration) {
    for (int last : new int[] {1, 37, 100}) {
      AtomicInteger visits = new AtomicInteger();
      Count count = enumeration.apply(
          FREE.withCancellation(() -> visits.get() >= last),
          visited -> visits.incrementAndGet() > 0);
      assertThat(count.stopReason()).hasValue(StopReason.CANCELLED);
      assertWithMessage("visits").that(visits.get()).isEqualTo(last);
    }
  }

  private static void progress(Search search) {
    List<Long> heard = new ArrayList<>();
    RuntimeException enough = new IllegalStateException("enough");
    Budget budget = FREE.withClock(FakeClock.stepping(Duration.ofSeconds(1)))
        .withProgressListener(work -> {
          heard.add(work.nodes());
          if (work.nodes() > 0) {
            throw enough;
          }
        });
    assertThat(assertThrows(RuntimeException.class, () -> search.run().apply(budget)))
        .isSameInstanceAs(enough);
    assertThat(heard).isInOrder();
  }
}
