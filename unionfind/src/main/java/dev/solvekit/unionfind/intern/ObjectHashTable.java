package dev.solvekit.unionfind.intern;

import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Hashing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each different object a dense id. It is a {@link HashMap}, which stays quick on colliding
 * keys if they are comparable, with better hashes for the JDK's usual pairs. A million of {@code x
 * << 32 | y} or {@code Map.entry(x, y)} have a thousand hash codes, and of {@code List.of(x, y)}
 * 32,000.
 */
public final class ObjectHashTable<T> {
  /** A list or an entry, under a hash of its parts. */
  private record Rehashed(Object value, int hash) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Rehashed that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Map<Object, Integer> ids = new HashMap<>();
  private final List<T> objects = new ArrayList<>();

  public T objectOf(int id) {
    return objects.get(id);
  }

  /** Returns the id of {@code object}, or {@link IdTable#NONE}. */
  public int find(T object) {
    return ids.getOrDefault(keyOf(requireNonNull(object)), NONE);
  }

  public int intern(T object) {
    Object key = keyOf(requireNonNull(object));
    Integer known = ids.get(key);
    if (known != null) {
      return known;
    }
    ids.put(key, objects.size());
    objects.add(object);
    return objects.size() - 1;
  }

  /** Returns a key that equals another's exactly if the objects are equal. */
  static Object keyOf(Object object) {
    if (object instanceof Long number && number >>> Integer.SIZE != 0) {
      // The high half stays, so no two numbers get one key; and neighbours stay close in the table.
      return number ^ (Hashing.mix(number >>> Integer.SIZE, 0) >>> Integer.SIZE);
    }
    return object instanceof List<?> || object instanceof Map.Entry<?, ?>
        ? new Rehashed(object, IdTable.shorten(hashOf(object)))
        : object;
  }

  private static long hashOf(@Nullable Object object) {
    if (object instanceof List<?> list) {
      long hash = list.size();
      for (Object item : list) {
        hash = Hashing.mix(hashOf(item), hash);
      }
      return hash;
    }
    if (object instanceof Map.Entry<?, ?> entry) {
      return Hashing.mix(hashOf(entry.getValue()), Hashing.mix(hashOf(entry.getKey()), 1));
    }
    return object instanceof Long number ? number : Objects.hashCode(object);
  }
}
