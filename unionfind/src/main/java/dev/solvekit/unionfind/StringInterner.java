package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static dev.solvekit.unionfind.intern.IdTable.STAGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.unionfind.intern.ByteSlices;
import dev.solvekit.unionfind.intern.NameHashTable;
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
  /** Hashes the names and holds them. */
  private final NameHashTable names;

  /** Working space, for a name that arrives as text. */
  private final NameBatch single = NameBatch.create();

  StringInterner(long seed) {
    names = new NameHashTable(seed);
  }

  /** Returns an interner with no names. */
  public static StringInterner create() {
    return new StringInterner(Hashing.newSeed());
  }

  /** Returns the id of {@code name}, which is the next free one if the name is new. */
  public int intern(CharSequence name) {
    single.clear();
    single.add(name);
    return names.intern(single.bytes(), 0, single.lengthOf(0));
  }

  /** Interns the name that is {@code length} bytes from {@code offset} on. */
  public int intern(byte[] utf8, int offset, int length) {
    ByteSlices.checkUtf8(utf8, offset, length);
    return names.intern(utf8, offset, length);
  }

  /**
   * Interns the names in order, and writes their ids to the start of {@code ids}. Once the names
   * outgrow the cache, this is much faster than one call for each.
   */
  public void internAll(NameBatch batch, int[] ids) {
    Batches.checkRoom(ids, batch.size(), "ids");
    for (int done = 0, count; done < batch.size(); done += count) {
      count = Math.min(STAGE, batch.size() - done);
      System.arraycopy(internStage(batch, done, count), 0, ids, done, count);
    }
  }

  /** Returns the id of {@code name} if it is known. It adds nothing. */
  public OptionalInt idOf(CharSequence name) {
    return present(find(name));
  }

  /** Returns the id of the name that is {@code length} bytes from {@code offset} on, if known. */
  public OptionalInt idOf(byte[] utf8, int offset, int length) {
    ByteSlices.checkBounds(utf8, offset, length);
    return present(names.find(utf8, offset, length));
  }

  /** Returns the name that has {@code id}. */
  public String nameOf(int id) {
    return new String(utf8Of(id), UTF_8);
  }

  /** Returns the name that has {@code id}, as a new array of UTF-8. */
  public byte[] utf8Of(int id) {
    return names.nameOf(Elements.check(id, size(), "an id"));
  }

  /** Returns the number of names, which is the next free id. */
  public int size() {
    return names.size();
  }

  /** Returns about how many bytes of the heap this holds, in constant time. */
  public long retainedBytes() {
    return names.retainedBytes() + single.retainedBytes();
  }

  /** Compares the names of two ids in UTF-8 byte order. */
  int compare(int first, int second) {
    return names.compare(first, second);
  }

  /** Returns the id of {@code name}, or {@code NONE}. */
  int find(CharSequence name) {
    byte[] utf8;
    try {
      utf8 = NameBatch.encode(name);
    } catch (IllegalArgumentException unpairedSurrogate) {
      return NONE;
    }
    return names.find(utf8, 0, utf8.length);
  }

  /** Interns at most a stage of names, and returns a reused array that starts with their ids. */
  int[] internStage(NameBatch batch, int from, int count) {
    return names.internStage(batch.bytes(), batch.bounds(), from, count);
  }

  NameHashTable table() {
    return names;
  }

  private static OptionalInt present(int id) {
    return id == NONE ? OptionalInt.empty() : OptionalInt.of(id);
  }
}
