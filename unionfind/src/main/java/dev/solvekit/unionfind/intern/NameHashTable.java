package dev.solvekit.unionfind.intern;

import static dev.solvekit.unionfind.intern.IdTable.NONE;

import dev.solvekit.core.internal.ByteHasher;
import java.util.function.IntConsumer;

/**
 * Gives each different name a dense id. This is where a name is hashed:
 *
 * <ol>
 *   <li>{@link ByteHasher} hashes its UTF-8 bytes to 64 bits, with a seed that is this table's own.
 *       {@code String.hashCode} plays no part, so names cannot be prepared to collide.
 *   <li>The high 32 bits choose a slot of the {@link IdTable}, and are kept there beside the id.
 *   <li>A slot with the same 32 bits is a candidate, whose bytes in the {@link NameArena} decide.
 * </ol>
 *
 * <p>A call takes expected time in proportion to the name.
 */
public final class NameHashTable {
  final IdTable table = new IdTable();
  final NameArena arena = new NameArena();
  private final ByteHasher hasher;
  private final BatchLookup batches = new BatchLookup(this);

  public NameHashTable(long seed) {
    hasher = new ByteHasher(seed);
  }

  public int hash(byte[] bytes, int offset, int length) {
    return IdTable.shorten(hasher.hash(bytes, offset, length));
  }

  /** Returns the id of a name, or {@link IdTable#NONE}. */
  public int find(byte[] bytes, int offset, int length) {
    int hash = hash(bytes, offset, length);
    return table.idAt(slotOf(table.seek(hash), hash, bytes, offset, length));
  }

  public int intern(byte[] bytes, int offset, int length) {
    table.reserve(1);
    int hash = hash(bytes, offset, length);
    return internFrom(table.seek(hash), hash, bytes, offset, length);
  }

  /**
   * Interns {@code count} names, at most a {@link IdTable#STAGE}, from index {@code from} on. Name
   * {@code i} lies from {@code bounds[i]} to {@code bounds[i + 1]}. Returns an array that starts
   * with their ids and is reused by the next call.
   */
  public int[] internStage(byte[] bytes, int[] bounds, int from, int count) {
    return batches.intern(bytes, bounds, from, count);
  }

  /**
   * Interns the two names that end at {@code split} and at {@code end}, and returns the same array.
   * The caller may prefetch what it keeps under their likely ids.
   */
  public int[] internPair(byte[] bytes, int split, int end, IntConsumer prefetchId) {
    return batches.internPair(bytes, split, end, prefetchId);
  }

  /** Stores a name under the next id, in a new table. {@link #indexAppended} must follow. */
  public void append(byte[] bytes, int offset, int length) {
    arena.add(bytes, offset, length);
  }

  /** Makes the appended names findable, and returns whether they all differ. */
  public boolean indexAppended() {
    return table.fill(arena.size(), id -> IdTable.shorten(arena.hash(id, hasher)), arena::compare);
  }

  public int size() {
    return table.size();
  }

  /** Returns a copy of the name of {@code id}. */
  public byte[] nameOf(int id) {
    return arena.get(id);
  }

  /** Compares the names of two ids as unsigned bytes. */
  public int compare(int first, int second) {
    return arena.compare(first, second);
  }

  public long retainedBytes() {
    return table.retainedBytes() + arena.retainedBytes();
  }

  /** Interns a name for which room is reserved, and which lies in no slot before {@code start}. */
  int internFrom(int start, int hash, byte[] bytes, int offset, int length) {
    int slot = slotOf(start, hash, bytes, offset, length);
    int id = table.idAt(slot);
    if (id != NONE) {
      return id;
    }
    arena.add(bytes, offset, length);
    return table.add(slot, hash);
  }

  /** Returns the slot from {@code start} on that holds the name, or else the first empty one. */
  private int slotOf(int start, int hash, byte[] bytes, int offset, int length) {
    int slot = start;
    for (int id; (id = table.idAt(slot)) != NONE && !arena.matches(id, bytes, offset, length); ) {
      slot = table.seekFrom(slot + 1, hash);
    }
    return slot;
  }
}
