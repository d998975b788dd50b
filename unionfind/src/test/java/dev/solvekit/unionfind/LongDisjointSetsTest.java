package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class LongDisjointSetsTest {
  private final LongDisjointSets sets = LongDisjointSets.create();

  /** Among half a million keys, some thirty pairs share the 32 bits of hash in the table. */
  @Test
  void unionAll_longChainOfRandomKeys() {
    long[] keys = new Random(1).longs(500_000).toArray();
    int[] sizes = new int[keys.length - 1];
    sets.unionAll(
        Arrays.copyOf(keys, sizes.length), Arrays.copyOfRange(keys, 1, keys.length), sizes);
    assertThat(sizes).isEqualTo(IntStream.rangeClosed(2, keys.length).toArray());
    assertThat(sets.membersOf(keys[7])).isEqualTo(keys);
    assertThat(sets.labelOf(keys[7])).isEqualTo(Arrays.stream(keys).min());
  }

  @Test
  void union_extremes() {
    sets.unionAll(new long[] {Long.MAX_VALUE, 0}, new long[] {0, Long.MIN_VALUE});
    assertThat(sets.labelOf(0)).hasValue(Long.MIN_VALUE);
    assertThat(sets.elementAt(0)).isEqualTo(Long.MAX_VALUE);
    assertRefused("an index must be at least 0 and below 3, not 3", () -> sets.elementAt(3));
  }

  @Test
  void retainedBytes_countsSlotsKeysAndLinks() {
    IntStream.range(0, 10_000).forEach(sets::add);
    assertThat(sets.retainedBytes()).isAtLeast(8 * 16_384 + 12 * 10_000);
    assertThat(sets.retainedBytes()).isAtMost(8 * 16_384 + 18 * 10_000);
  }
}
