package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;

final class HashingTest {
  @Test
  void keysThatDifferInAnyFewBits_spreadOverATable() {
    for (int shift = 0; shift <= 52; shift += 4) {
      BitSet slots = new BitSet();
      for (long key = 0; key < 4096; key++) {
        slots.set(Hashing.slot(Hashing.mix(key << shift, 12345), 5000));
      }
      // Throwing 4,096 balls into 5,000 bins fills 2,796 on average.
      assertThat(slots.cardinality()).isAtLeast(2500);
      assertThat(slots.length()).isAtMost(5000);
    }
  }

  @Test
  void eachTable_hashesItsOwnWay() {
    assertThat(Hashing.mix(7, Hashing.newSeed())).isNotEqualTo(Hashing.mix(7, Hashing.newSeed()));
  }
}
