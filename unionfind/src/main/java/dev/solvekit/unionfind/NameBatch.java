package dev.solvekit.unionfind;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.solvekit.unionfind.intern.ByteSlices;
import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;

/**
 * A reusable list of names for the batch calls, which takes them as text or straight from a buffer
 * of UTF-8. It copies what it is given.
 *
 * <pre>{@code
 * StringDisjointSets sets = StringDisjointSets.create();
 * NameBatch batch = NameBatch.create();
 * for (int number = 0; number < 10_000; number++) {
 *   batch.add("account" + number).add("phone" + number % 100);
 *   if (batch.size() == 4096) {
 *     sets.unionAll(batch);
 *     batch.clear();
 *   }
 * }
 * sets.unionAll(batch);
 * sets.groupCount(); // 100
 * }</pre>
 *
 * <p>A few hundred names reach full speed, and the limit is 2 GB. Once a batch has grown to its
 * working size, ASCII text and UTF-8 slices are added without allocation. Not thread-safe.
 */
public final class NameBatch {
  private byte[] bytes = new byte[64];

  /** Name {@code i} lies from {@code bounds[i]} to {@code bounds[i + 1]}. */
  private int[] bounds = new int[8];

  private int size;

  private NameBatch() {}

  /** Returns an empty batch. */
  public static NameBatch create() {
    return new NameBatch();
  }

  /**
   * Appends a name, and returns this batch.
   *
   * @throws IllegalArgumentException if it has an unpaired surrogate, which UTF-8 cannot hold
   */
  public NameBatch add(CharSequence name) {
    int length = name.length();
    int start = makeRoom(length);
    byte[] bytes = this.bytes;
    int allBits = 0;
    for (int i = 0; i < length; i++) {
      char c = name.charAt(i);
      allBits |= c;
      bytes[start + i] = (byte) c;
    }
    if (allBits >= 0x80) {
      byte[] utf8 = encode(name);
      return append(utf8, 0, utf8.length);
    }
    bounds[++size] = start + length;
    return this;
  }

  /**
   * Appends the name that is {@code length} bytes from {@code offset} on, and returns this batch.
   *
   * @throws IllegalArgumentException if they are not well-formed UTF-8
   */
  public NameBatch add(byte[] utf8, int offset, int length) {
    ByteSlices.checkUtf8(utf8, offset, length);
    return append(utf8, offset, length);
  }

  /** Returns the number of names. */
  public int size() {
    return size;
  }

  /** Removes all names, and keeps the memory for the next ones. */
  public void clear() {
    size = 0;
  }

  /** Drops the names from index {@code newSize} on. */
  void truncate(int newSize) {
    size = newSize;
  }

  /** The JDK would write a question mark for an unpaired surrogate, and so merge two names. */
  static byte[] encode(CharSequence name) {
    int unused = Utf8.encodedLength(name);
    return name.toString().getBytes(UTF_8);
  }

  private NameBatch append(byte[] utf8, int offset, int length) {
    int start = makeRoom(length);
    ByteSlices.copy(utf8, offset, bytes, start, length);
    bounds[++size] = start + length;
    return this;
  }

  /** Makes room for one more name, and returns where it starts. */
  private int makeRoom(int length) {
    int start = bounds[size];
    if (length > bytes.length - start) {
      bytes = Arrays.copyOf(bytes, Capacity.grown(bytes.length, (long) start + length));
    }
    if (size + 1 == bounds.length) {
      bounds = Arrays.copyOf(bounds, Capacity.grown(bounds.length, size + 2L));
    }
    return start;
  }

  byte[] bytes() {
    return bytes;
  }

  int[] bounds() {
    return bounds;
  }

  int lengthOf(int index) {
    return bounds[index + 1] - bounds[index];
  }

  long retainedBytes() {
    return bytes.length + (long) bounds.length * Integer.BYTES;
  }
}
