package dev.solvekit.unionfind.intern;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

final class NameArenaTest {
  @Test
  void matches_seesEveryByteAtEveryLength() {
    NameArena arena = new NameArena();
    for (int length = 0; length <= 70; length++) {
      byte[] name = new byte[length];
      arena.add(name, 0, length);
      for (int at = 0; at < length; at++) {
        name[at] = 1;
        assertThat(arena.matches(length, name, 0, length)).isFalse();
        name[at] = 0;
      }
      assertThat(arena.matches(length, name, 0, length)).isTrue();
      assertThat(arena.matches(length, new byte[length + 1], 0, length + 1)).isFalse();
    }
  }
}
