package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.Batches.STAGE;
import static dev.solvekit.unionfind.IdTable.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.core.internal.ByteHasher;
import dev.solvekit.core.internal.Hashing;
import java.util.OptionalInt;

/**
 * Gives each different name a dense id, from 0 in order of first appearance, and turns ids back
 * into names.
 *
 * <pre>{@code
 * StringInterner names = StringInterner.create();
 * names.intern("Fred"); // 0
 * names.intern("Wilma"); // 1
 * names.intern("Fred"); // 0
 * names.nameOf(1); // "Wilma"
 * }</pre>
 *
 * <p>A name is any Unicode text, empty or long, given as a {@link CharSequence} or as UTF-8. An
 * unpaired surrogate or malformed UTF-8 is refused with an {@link IllegalArgumentException}.
 *
 * <p>A call takes expected time in proportion to the name, whatever the names are: each interner
 * seeds its own hash, and no result depends on the seed. A name costs its UTF-8 bytes and 15 to 28
 * more. There is room for 800 million names, and no limit on their bytes in all.
 *
 * <p>Not thread-safe, but any number of threads may read while none interns.
 */
public final class StringInterner {
  private final ByteHasher hasher;
  private final IdTable table = new IdTable();
  private final NameArena arena = new NameArena();

  // Working space, kept from call to call.
  private final NameBatch single = NameBatch.create();
  private final int[] hashes = new int[STAGE];
  private final int[] slots = new int[STAGE];
  private final int[] stageIds = new int[STAGE];

  StringInterner(long seed) {
    hasher = new ByteHasher(seed);
  }

  /** Returns an interner with no names. */
  public static StringInterner create() {
    return new StringInterner(Hashing.newSeed());
  }

  /** Returns the id of {@code name}, which is the next free one if the name is new. */
  public int intern(CharSequence name) {
    single.clear();
    single.add(name);
    return internChecked(single.bytes(), 0, single.lengthOf(0));
  }

  /** Interns the name that is {@code length} bytes from {@code offset} on. */
  public int intern(byte[] utf8, int offset, int length) {
    Slices.checkUtf8(utf8, offset, length);
    return internChecked(utf8, offset, length);
  }

  /**
   * Interns the names in order, and writes their ids to the start of {@code ids}. Once the names
   * outgrow the cache, this is much faster than one call for each.
   */
  public void internAll(NameBatch names, int[] ids) {
    Batches.checkRoom(ids, names.size(), "ids");
    for (int done = 0, count; done < names.size(); done += count) {
      count = Math.min(STAGE, names.size() - done);
      System.arraycopy(internStage(names, done, count), 0, ids, done, count);
    }
  }

  /** Returns the id of {@code name} if it is known. It adds nothing. */
  public OptionalInt idOf(CharSequence name) {
    return present(find(name));
  }

  /** Returns the id of the name that is {@code length} bytes from {@code offset} on, if known. */
  public OptionalInt idOf(byte[] utf8, int offset, int length) {
    Slices.checkBounds(utf8, offset, length);
    return present(find(utf8, offset, length));
  }

  /** Returns the name that has {@code id}. */
  public String nameOf(int id) {
    return new String(utf8Of(id), UTF_8);
  }

  /** Returns the name that has {@code id}, as a new array of UTF-8. */
  public byte[] utf8Of(int id) {
    return arena.get(Elements.check(id, size(), "an id"));
  }

  /** Returns the number of names, which is the next free id. */
  public int size() {
    return table.size();
  }

  /** Returns about how many bytes of the heap this holds, in constant time. */
  public long retainedBytes() {
    return table.retainedBytes() + arena.retainedBytes() + single.retainedBytes();
  }

  /** Compares the names of two ids in UTF-8 byte order. */
  int compare(int first, int second) {
    return arena.compare(first, second);
  }

  /** Returns the id of {@code name}, or {@link IdTable#NONE}. */
  int find(CharSequence name) {
    byte[] utf8;
    try {
      utf8 = NameBatch.encode(name);
    } catch (IllegalArgumentException unpairedSurrogate) {
      return NONE;
    }
    return find(utf8, 0, utf8.length);
  }

  private int find(byte[] bytes, int offset, int length) {
    int hash = hash(bytes, offset, length);
    return table.idAt(slotOf(table.seek(hash), hash, bytes, offset, length));
  }

  /**
   * Interns {@code count} names from index {@code from} on, and returns an array that starts with
   * their ids and is reused by the next call. Only the last loop changes anything; the ones before
   * bring into the cache what it will read.
   */
  int[] internStage(NameBatch names, int from, int count) {
    byte[] bytes = names.bytes();
    table.reserve(count);
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(bytes, names.offsetOf(from + i), names.lengthOf(from + i));
    }
    table.touch(hashes, count);
    for (int i = 0; i < count; i++) {
      slots[i] = table.seek(hashes[i]);
      stageIds[i] = table.idAt(slots[i]);
    }
    arena.touch(stageIds, count);
    for (int i = 0; i < count; i++) {
      stageIds[i] = internFrom(
          slots[i], hashes[i], bytes, names.offsetOf(from + i), names.lengthOf(from + i));
    }
    return stageIds;
  }

  private int internChecked(byte[] bytes, int offset, int length) {
    table.reserve(1);
    int hash = hash(bytes, offset, length);
    return internFrom(table.seek(hash), hash, bytes, offset, length);
  }

  private int internFrom(int start, int hash, byte[] bytes, int offset, int length) {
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

  private int hash(byte[] bytes, int offset, int length) {
    return IdTable.shorten(hasher.hash(bytes, offset, length));
  }

  private static OptionalInt present(int id) {
    return id == NONE ? OptionalInt.empty() : OptionalInt.of(id);
  }
}
