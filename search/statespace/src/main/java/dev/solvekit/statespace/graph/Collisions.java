package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.Memory;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The defence against poor hash codes. Open addressing slows down with the square of the number of
 * keys that share a hash, so {@link HashIndex} takes only a few of them, and the rest go to the
 * {@link HashMap} here. A search is then never much slower than one on a {@code HashSet}, and keeps
 * its logarithmic look-ups of {@link Comparable} states. Not thread-safe.
 */
final class Collisions {
  /** A tree node of the map, and a boxed id. */
  private static final int ENTRY_BYTES = 80;

  /** An object with the word that {@link CappedRules} adds to it. */
  private record Capped(Object state, long spent) {}

  private final int width;
  private final Memory memory;
  private final Map<Object, Integer> ids = new HashMap<>();
  private final BitSet held = new BitSet(0);

  Collisions(int width, Memory memory) {
    this.width = width;
    this.memory = memory;
  }

  /**
   * Returns a 64-bit hash that equal objects share. Longs and lists are hashed by their contents,
   * as the JDK's own codes collide on ordinary states, such as {@code x << 32 | y} and
   * {@code List.of(x, y)}.
   */
  static long hashOf(Object state) {
    if (state instanceof Long number) {
      return number;
    }
    if (state instanceof List<?> list) {
      long hash = 1;
      for (Object element : list) {
        hash = Hashing.mix(element == null ? 0 : hashOf(element), hash) >>> 1;
      }
      return hash;
    }
    return state.hashCode();
  }

  /** Returns the id of a key, which becomes {@code newId} if the key is new. */
  int intern(StateBatch keys, int index, int newId) {
    Integer known = ids.putIfAbsent(mapKey(keys, index), newId);
    if (known != null) {
      return known;
    }
    memory.reserve(ENTRY_BYTES);
    held.set(newId);
    return newId;
  }

  /** Returns the id of a key, or {@link StateStore#NONE}. */
  int find(StateBatch keys, int index) {
    return ids.getOrDefault(mapKey(keys, index), StateStore.NONE);
  }

  boolean holds(int id) {
    return held.get(id);
  }

  private Object mapKey(StateBatch keys, int index) {
    return width == 1 ? keys.object(index) : new Capped(keys.object(index), keys.word(index, 1));
  }
}
