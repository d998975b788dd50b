package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.DistanceTable.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class DistanceTableTest {
  private static DistanceTable.Builder ring(int size) {
    return DistanceTable.over(size, (rank, next) -> {
          next.add((rank + 1) % size);
          next.add((rank + size - 1) % size);
        })
        .from(0);
  }

  /** The corners of a cube of some dimensions: the distance from 0 is the number of set bits. */
  static DistanceTable.Builder hypercube(int dimensions) {
    return DistanceTable.over(1L << dimensions, (rank, next) -> {
          for (int bit = 0; bit < dimensions; bit++) {
            if (!next.add(rank ^ (1L << bit))) {
              return;
            }
          }
        })
        .from(0);
  }

  @Property(tries = 200)
  void build_randomGraph_agreesWithPlainSearch(
      @ForAll long seed,
      @ForAll Entry entry,
      @ForAll boolean undirected,
      @ForAll @IntRange(max = 14) int cap) {
    Random random = new Random(seed);
    boolean reversible = undirected || entry == Entry.MODULO_3;
    int size = 1 + random.nextInt(150);
    List<List<Integer>> edges =
        Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
    for (int left = random.nextInt(4 * size); left > 0; left--) {
      int from = random.nextInt(size);
      int to = random.nextInt(size);
      edges.get(from).add(to);
      if (reversible) {
        edges.get(to).add(from);
      }
    }
    DistanceTable.Builder builder = DistanceTable.over(
            size, (rank, next) -> edges.get((int) rank).forEach(next::add))
        .from(0, size / 2)
        .entries(entry)
        .maxMoves(cap);
    DistanceTable table = (reversible ? builder.reversible() : builder).build();

    Map<Integer, Integer> expected = Plain.depths(List.of(0, size / 2), edges::get);
    boolean cut = expected.values().removeIf(distance -> distance > cap);
    int beyond = expected.values().stream().reduce(0, Math::max) + 1;
    assertThat(cut && table.isComplete()).isFalse();
    assertThat(table.statesPerDepth().stream().reduce(0L, Long::sum)).isEqualTo(expected.size());
    for (int rank = 0; rank < size; rank++) {
      int bound = expected.getOrDefault(rank, beyond);
      assertThat(table.distance(rank))
          .isEqualTo(bound < beyond ? OptionalInt.of(bound) : OptionalInt.empty());
      for (int next : edges.get(rank)) {
        assertThat(table.lowerBoundBeside(next, bound))
            .isEqualTo(expected.getOrDefault(next, beyond));
      }
    }
  }

  @Test
  void statesPerDepth_needsNoReversibleMoves_andKeepsItsLayersWhenStopped() {
    DistanceTable.Builder doubling = DistanceTable.over(1000, (rank, next) -> {
          next.add((rank + 1) % 1000);
          next.add(rank * 2 % 1000);
        })
        .from(1);
    List<Long> layers = doubling.build().statesPerDepth();
    assertThat(doubling.statesPerDepth().orElseThrow()).isEqualTo(layers);
    assertThat(doubling.maxMoves(5).statesPerDepth())
        .isEqualTo(Outcome.stopped(StopReason.CAP).withBest(layers.subList(0, 6)));
  }

  @Test
  void build_fromNoStarts_reachesNothing() {
    DistanceTable table = hypercube(4).from().build();
    assertThat(table.statesPerDepth()).isEmpty();
    assertThat(table.distance(0)).isEmpty();
    assertThat(table.isComplete()).isTrue();
  }

  @Test
  void build_onThreads_countsEachRankOnce() {
    for (Entry entry : Entry.values()) {
      DistanceTable table =
          hypercube(18).entries(entry).reversible().threads(Threads.of(3)).build();
      assertThat(table.statesPerDepth().subList(7, 11))
          .containsExactly(31824L, 43758L, 48620L, 43758L)
          .inOrder();
      assertThat(table.distance(0b1011_0000_1111_0000_01)).hasValue(8);
    }
  }

  @Test
  void reversible_denseTable_asksForFewerNeighbours() {
    long[] asked = new long[1];
    DistanceTable.Builder builder = DistanceTable.over(1 << 12, (rank, next) -> {
          boolean wanted = true;
          for (int bit = 0; bit < 12 && wanted; bit++, asked[0]++) {
            wanted = next.add(rank ^ (1L << bit));
          }
        })
        .from(0);
    assertThat(builder.build().isComplete()).isTrue();
    assertThat(asked[0]).isEqualTo(4095 * 12);
    asked[0] = 0;
    assertThat(builder.reversible().build().isComplete()).isTrue();
    assertThat(asked[0]).isLessThan(4095 * 12);
  }

  @Test
  void equivalents_getTheirDistanceTogether() {
    DistanceTable table = DistanceTable.over(10, (rank, next) -> next.add((rank + 1) % 5))
        .from(0)
        .equivalents((rank, same) -> same.add((rank + 5) % 10))
        .build();
    assertThat(table.statesPerDepth()).containsExactly(2L, 2L, 2L, 2L, 2L);
    assertThat(table.lowerBound(8)).isEqualTo(3);
    assertThat(table.size()).isEqualTo(10);
  }

  @Test
  void build_deeperThanAnEntryHolds_isIncomplete() {
    DistanceTable nibbles = ring(600).entries(Entry.NIBBLE).build();
    assertThat(nibbles.isComplete()).isFalse();
    assertThat(nibbles.distance(14)).hasValue(14);
    assertThat(nibbles.distance(15)).isEmpty();
    assertThat(nibbles.lowerBound(300)).isEqualTo(15);
    assertThat(ring(600).build().lowerBound(300)).isEqualTo(255);
    assertThat(ring(600).entries(Entry.MODULO_3).reversible().build().distance(300))
        .hasValue(300);
  }

  @Test
  void build_tooLargeForAnyArray_stopsForMemory() {
    assertThat(DistanceTable.over(Long.MAX_VALUE, (rank, next) -> {})
            .from(0)
            .build(Budget.unlimited()))
        .isEqualTo(Outcome.stopped(StopReason.MEMORY));
    assertThat(ring(64).entries(Entry.NIBBLE).build(Budget.unlimited()).work().peakBytes())
        .isEqualTo(32);
  }

  @Test
  void badUse_isNamed() {
    DistanceTable.Builder leaky = DistanceTable.over(3, (rank, next) -> next.add(rank + 1));
    refuses(
        () -> DistanceTable.over(0, (rank, next) -> {}), "a table needs at least one rank, not 0");
    refuses(leaky::build, "a table needs a start: call from()");
    refuses(() -> leaky.from(-1), "rank -1 is not from 0 to 2");
    refuses(() -> leaky.from(1).build(), "rank 3 is not from 0 to 2");
    refuses(() -> leaky.maxMoves(-1), "negative cap on moves: -1");
    refuses(ring(5).entries(Entry.MODULO_3)::build, "entries modulo 3 need reversible moves");
    refuses(
        () -> ring(5).entries(Entry.MODULO_3).reversible().build().lowerBound(0),
        "entries modulo 3 need distance() or lowerBoundBeside()");
  }

  private static void refuses(Executable call, String message) {
    assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().isEqualTo(message);
  }
}
