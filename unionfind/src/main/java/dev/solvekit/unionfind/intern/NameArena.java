package dev.solvekit.unionfind.intern;

import dev.solvekit.core.internal.ByteHasher;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The bytes of all names, by id. Each page holds 16,384 names end to end, so a name costs its bytes
 * and one int, the whole can pass 2 GB, and growing never copies more than a page of text.
 *
 * <p>{@code bounds} holds where the names start and end, with one more entry a page than there are
 * names. If a page held three:
 *
 * <pre>
 * pages    FredWilmaDino   Betty
 * bounds   0  4  9  13     0  5
 * </pre>
 *
 * <p>A name so long that a page of such would overflow has an array of its own, and no bytes in its
 * page.
 */
final class NameArena {
  private static final int PAGE_BITS = 14;
  private static final int NAMES_PER_PAGE = 1 << PAGE_BITS;
  private static final int MAX_PAGED_LENGTH = 4096;
  private static final byte[] EMPTY = {};

  private final Map<Integer, byte[]> longNames = new HashMap<>();
  private byte[][] pages = {new byte[64]};
  private int[] bounds = new int[16];
  private int size;

  /** The bytes of the full pages and the long names. */
  private long settledBytes;

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that prefetch.
  private int prefetched;

  private static int boundOf(int id) {
    return id + (id >>> PAGE_BITS);
  }

  /** Stores a name under the next id. */
  void add(byte[] bytes, int offset, int length) {
    int bound = boundOf(size);
    if (bound + 1 >= bounds.length) {
      bounds = Arrays.copyOf(bounds, Capacity.grown(bounds.length, bound + 2L));
    }
    int end = bounds[bound];
    if (length <= MAX_PAGED_LENGTH) {
      ByteSlices.copy(bytes, offset, openPage(end + length), end, length);
      end += length;
    } else {
      longNames.put(size, Arrays.copyOfRange(bytes, offset, offset + length));
      settledBytes += length;
    }
    bounds[bound + 1] = end;
    if ((size + 1) % NAMES_PER_PAGE == 0) {
      turnPage(end);
    }
    size++;
  }

  /** Returns the page that is being filled, with at least {@code length} bytes. */
  private byte[] openPage(int length) {
    int page = size >>> PAGE_BITS;
    if (length >= pages[page].length) {
      pages[page] = Arrays.copyOf(pages[page], Capacity.grown(pages[page].length, length + 1L));
    }
    return pages[page];
  }

  /**
   * Replaces the full page by a copy that fits, and reuses its array for the next. Every page has a
   * spare byte at its end, so that the start of an empty name can be prefetched too.
   */
  private void turnPage(int length) {
    int page = size >>> PAGE_BITS;
    if (page + 1 == pages.length) {
      pages = Arrays.copyOf(pages, 2 * pages.length);
    }
    pages[page + 1] = pages[page];
    pages[page] = Arrays.copyOf(pages[page], length + 1);
    settledBytes += length + 1;
  }

  /** Reads the bounds and then the bytes of the first {@code count} ids. */
  void prefetch(int[] ids, int count) {
    int[] bounds = this.bounds;
    byte[][] pages = this.pages;
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += bounds[boundOf(ids[i])];
    }
    for (int i = 0; i < count; i++) {
      byte[] page = pages[ids[i] >>> PAGE_BITS];
      int bound = boundOf(ids[i]);
      sum += page[bounds[bound]] + page[bounds[bound + 1]];
    }
    prefetched = sum;
  }

  void prefetchBounds(int id) {
    prefetched += bounds[boundOf(id)];
  }

  /** Returns whether the name of {@code id} is the given slice. */
  boolean matches(int id, byte[] bytes, int offset, int length) {
    int start = bounds[boundOf(id)];
    int pagedLength = bounds[boundOf(id) + 1] - start;
    if (pagedLength == 0) {
      byte[] name = unpaged(id);
      return Arrays.equals(name, 0, name.length, bytes, offset, offset + length);
    }
    return pagedLength == length
        && ByteSlices.equal(pages[id >>> PAGE_BITS], start, bytes, offset, length);
  }

  /** Compares the names of two ids as unsigned bytes. */
  int compare(int first, int second) {
    int start = bounds[boundOf(first)];
    int end = bounds[boundOf(first) + 1];
    return start == end
        ? compare(unpaged(first), 0, unpaged(first).length, second)
        : compare(pages[first >>> PAGE_BITS], start, end, second);
  }

  private int compare(byte[] bytes, int from, int to, int id) {
    int start = bounds[boundOf(id)];
    int end = bounds[boundOf(id) + 1];
    return start == end
        ? Arrays.compareUnsigned(bytes, from, to, unpaged(id), 0, unpaged(id).length)
        : Arrays.compareUnsigned(bytes, from, to, pages[id >>> PAGE_BITS], start, end);
  }

  /** Hashes the name of {@code id} where it lies. */
  long hash(int id, ByteHasher hasher) {
    int start = bounds[boundOf(id)];
    int end = bounds[boundOf(id) + 1];
    return start == end
        ? hasher.hash(unpaged(id), 0, unpaged(id).length)
        : hasher.hash(pages[id >>> PAGE_BITS], start, end - start);
  }

  int size() {
    return size;
  }

  /** Returns a copy of the name of {@code id}. */
  byte[] get(int id) {
    int start = bounds[boundOf(id)];
    int end = bounds[boundOf(id) + 1];
    return start == end
        ? unpaged(id).clone()
        : Arrays.copyOfRange(pages[id >>> PAGE_BITS], start, end);
  }

  /** Returns a name that has no bytes in its page: a long one, or the empty one. */
  private byte[] unpaged(int id) {
    return longNames.getOrDefault(id, EMPTY);
  }

  long retainedBytes() {
    return settledBytes + pages[size >>> PAGE_BITS].length + (long) bounds.length * Integer.BYTES;
  }
}
