package dev.solvekit.unionfind.intern;

import static com.google.common.truth.Truth.assertThat;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ObjectHashTableTest {
  private static final int SIDE = 200;

  private static long hashCodesOf(BiFunction<Integer, Integer, Object> pair) {
    return IntStream.range(0, SIDE * SIDE)
        .map(n -> ObjectHashTable.keyOf(pair.apply(n / SIDE, n % SIDE)).hashCode())
        .distinct()
        .count();
  }

  @Test
  void keyOf_pairsOfSmallNumbers_hardlyEverCollide() {
    long nearlyAll = SIDE * SIDE * 99 / 100;
    assertThat(hashCodesOf((x, y) -> (long) x << 32 | y)).isAtLeast(nearlyAll);
    assertThat(hashCodesOf((x, y) -> List.of(x, y))).isAtLeast(nearlyAll);
    assertThat(hashCodesOf((x, y) -> List.of(List.of((long) x << 32 | y)))).isAtLeast(nearlyAll);
    assertThat(hashCodesOf(Map::entry)).isAtLeast(nearlyAll);
  }

  @Test
  void intern_goesByEquals_whateverTheClass() {
    ObjectHashTable<Object> table = new ObjectHashTable<>();
    Stream<Object> objects = Stream.of(
        List.of(1, 2),
        new ArrayList<>(List.of(1, 2)),
        List.of(1L, 2L),
        Map.entry(1, 2),
        new AbstractMap.SimpleEntry<>(1, 2),
        Arrays.asList(null, 2),
        1L << 32,
        ObjectHashTable.keyOf(1L << 32),
        1L << 32);
    assertThat(objects.map(table::intern).toList())
        .containsExactly(0, 0, 1, 2, 2, 3, 4, 5, 4)
        .inOrder();
    assertThat(table.objectOf(4)).isEqualTo(1L << 32);
    assertThat(table.find(List.of(2, 1))).isEqualTo(IdTable.NONE);
  }
}
