package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class ByteHasherTest {
  private final ByteHasher hasher = new ByteHasher(1);

  @Test
  void hash_dependsOnTheLengthEveryByteAndTheSeed() {
    Set<Long> hashes = new HashSet<>();
    for (int length = 0; length <= 100; length++) {
      byte[] bytes = new byte[length];
      assertThat(hashes.add(hasher.hash(bytes, 0, length))).isTrue();
      assertThat(hashes.add(new ByteHasher(2).hash(bytes, 0, length))).isTrue();
      for (int at = 0; at < length; at++) {
        bytes[at] = (byte) 0x80;
        assertThat(hashes.add(hasher.hash(bytes, 0, length))).isTrue();
        bytes[at] = 0;
      }
    }
  }

  @Test
  void hash_ignoresWhatSurroundsTheSlice() {
    byte[] bytes = new byte[120];
    new Random(1).nextBytes(bytes);
    for (int length = 0; length <= 100; length++) {
      assertThat(hasher.hash(bytes, 9, length))
          .isEqualTo(hasher.hash(Arrays.copyOfRange(bytes, 9, 9 + length), 0, length));
    }
  }

  /** Random hashes fill 1 - 1/e of as many buckets, which is 41,427 here, give or take 80. */
  @Test
  void hash_spreadsNamesWithOneStringHashCodeLikeRandomOnes() {
    Set<Long> buckets = new HashSet<>();
    for (int bits = 0; bits < 1 << 16; bits++) {
      StringBuilder name = new StringBuilder();
      for (int bit = 0; bit < 16; bit++) {
        name.append((bits >> bit & 1) == 0 ? "Aa" : "BB");
      }
      buckets.add(hasher.hash(name.toString().getBytes(UTF_8), 0, 32) >>> 48);
    }
    assertThat(buckets.size()).isWithin(400).of(41_427);
  }
}
