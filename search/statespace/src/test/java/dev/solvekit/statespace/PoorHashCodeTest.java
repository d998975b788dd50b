package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Count;
import dev.solvekit.core.Threads;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PoorHashCodeTest {
  /** All have one hash code. They count how often they are compared. */
  private record Colliding(int number, AtomicLong comparisons) implements Comparable<Colliding> {
    @Override
    public int hashCode() {
      return 1;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Colliding that && compareTo(that) == 0;
    }

    @Override
    public int compareTo(Colliding other) {
      comparisons.incrementAndGet();
      return Integer.compare(number, other.number);
    }
  }

  private final AtomicLong comparisons = new AtomicLong();

  private Colliding at(int number) {
    return new Colliding(number, comparisons);
  }

  private StateSpace<Colliding, Integer> ring(int size) {
    return StateSpace.<Colliding>of(
            state -> List.of(at((state.number + 1) % size), at((state.number + size - 1) % size)))
        .from(at(0));
  }

  @Test
  void count_comparableStatesOfOneHashCode_isNotQuadratic() {
    assertThat(ring(20_000).reachable().count()).isEqualTo(Count.exactly(20_000));
    assertThat(comparisons.get()).isLessThan(200L * 20_000);
  }

  @Test
  void everySearch_statesOfOneHashCode_staysRight() {
    RouteSearch<Colliding, Integer> across = ring(400).toState(at(200));
    for (RouteSearch<Colliding, Integer> search : List.of(
        across,
        across.maxCost(200),
        across.threads(Threads.of(2)),
        ring(400).reversible().toState(at(200)))) {
      assertThat(search.shortest().orElseThrow().length()).isEqualTo(200);
      assertThat(search.cheapest().orElseThrow().cost()).isEqualTo(200);
      assertThat(search.countShortest().orElseThrow().intValueExact()).isEqualTo(2);
    }
  }

  /** States that share a hash are charged an entry of a map each, so the memory shows them. */
  @Test
  void count_longsAndListsOfTwoSmallNumbers_collideNoMoreThanIntegers() {
    int side = 200;
    Count integers = StateSpace.<Integer>of(n -> List.of((n + 1) % (side * side)))
        .from(0)
        .reachable()
        .count();
    Count longs = StateSpace.<Long>of(
            n -> List.of(n.intValue() < side - 1 ? n + 1 : ((n >> 32) + 1) % side << 32))
        .from(0L)
        .reachable()
        .count();
    Count lists = StateSpace.<List<Integer>>of(n -> List.of(
            n.get(1) < side - 1
                ? List.of(n.get(0), n.get(1) + 1)
                : List.of((n.get(0) + 1) % side, 0)))
        .from(List.of(0, 0))
        .reachable()
        .count();
    Stream.of(longs, lists).forEach(count -> {
      assertThat(count).isEqualTo(integers);
      assertThat(count.work().peakBytes()).isEqualTo(integers.work().peakBytes());
    });
  }
}
