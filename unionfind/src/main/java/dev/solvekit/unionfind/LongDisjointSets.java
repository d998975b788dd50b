package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.Batches.PAIRS_PER_STAGE;
import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static dev.solvekit.unionfind.intern.IdTable.STAGE;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.unionfind.intern.LongHashTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Groups of {@code long} ids, which may be sparse or negative.
 *
 * <pre>{@code
 * LongDisjointSets accounts = LongDisjointSets.create();
 * accounts.union(9_000_000_017L, 42);
 * accounts.labelOf(9_000_000_017L); // OptionalLong[42]
 * }</pre>
 *
 * <p>A label is the least member as a signed number. An element costs 23 to 40 bytes, and there is
 * room for 800 million.
 *
 * <p>{@link KeyedDisjointSets} gives the costs and the rules for unknown elements. Not thread-safe.
 */
public final class LongDisjointSets extends KeyedDisjointSets {
  private final LongHashTable keys;
  private final long[] stage = new long[STAGE];

  LongDisjointSets(LongHashTable keys) {
    super(keys::compare);
    this.keys = keys;
  }

  /** Returns sets with no elements. */
  public static LongDisjointSets create() {
    return new LongDisjointSets(new LongHashTable(Hashing.newSeed()));
  }

  /**
   * Returns the sets that {@link #save} wrote, with the same indexes, groups and labels. It reads
   * just their bytes, needs no buffered stream, and leaves the stream open.
   *
   * <pre>{@code
   * LongDisjointSets sets = LongDisjointSets.create();
   * sets.union(17, 42);
   * ByteArrayOutputStream saved = new ByteArrayOutputStream();
   * sets.save(saved);
   * LongDisjointSets.load(new ByteArrayInputStream(saved.toByteArray())).sizeOf(17); // 2
   * }</pre>
   *
   * @throws IOException if the stream fails, or its data is cut short, damaged, of a later version
   *     or of another kind. The message says which.
   */
  public static LongDisjointSets load(InputStream in) throws IOException {
    LongDisjointSets sets = create();
    SavedSets.load(sets.keys, sets.forest, in);
    return sets;
  }

  /**
   * Writes these sets in a form that this and every later version can {@link #load}. An element
   * takes 12 bytes. The stream is flushed and left open.
   */
  public void save(OutputStream out) throws IOException {
    SavedSets.save(keys, forest, out);
  }

  /** Adds an element as a group of its own unless it is known, and returns whether it was new. */
  public boolean add(long element) {
    return addIndex(keys.intern(element));
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(long first, long second) {
    return forest.union(admit(keys.intern(first)), admit(keys.intern(second)));
  }

  /** Joins the groups of two elements, and returns the size of the group that holds both. */
  public int unionAndGetSize(long first, long second) {
    return forest.unionAndGetSize(admit(keys.intern(first)), admit(keys.intern(second)));
  }

  /**
   * Joins the elements at each index of two arrays, in order. Once the elements outgrow the cache,
   * this is much faster than one call for each pair.
   */
  public void unionAll(long[] first, long[] second) {
    unionArrays(first, second, null);
  }

  /** Joins the elements at each index, and writes the size after each union to {@code sizes}. */
  public void unionAll(long[] first, long[] second, int[] sizes) {
    unionArrays(first, second, requireNonNull(sizes));
  }

  /** Returns whether {@code element} has been added. */
  public boolean contains(long element) {
    return keys.find(element) != NONE;
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(long first, long second) {
    return indexesConnected(keys.find(first), keys.find(second));
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(long element) {
    return sizeOrZero(keys.find(element));
  }

  /** Returns the least member of the group of {@code element}. */
  public OptionalLong labelOf(long element) {
    int index = keys.find(element);
    return index == NONE ? OptionalLong.empty() : OptionalLong.of(elementAt(labelIndexAt(index)));
  }

  /** Returns the members of the group of {@code element}, in order of first appearance. */
  public long[] membersOf(long element) {
    return elementsAt(memberIndexes(keys.find(element)));
  }

  /** Returns all groups and their members as they are now, both in order of first appearance. */
  public List<long[]> groups() {
    return mapGroups(this::elementsAt);
  }

  /** Returns the element at {@code index}. */
  public long elementAt(int index) {
    return keys.keyOf(checkIndex(index));
  }

  /**
   * Returns about how many bytes of the heap this holds, in constant time. While a table doubles,
   * the need is up to twice as much for a moment.
   */
  public long retainedBytes() {
    return keys.retainedBytes() + forest.retainedBytes();
  }

  private long[] elementsAt(int[] indexes) {
    return Arrays.stream(indexes).mapToLong(keys::keyOf).toArray();
  }

  private void unionArrays(long[] first, long[] second, int @Nullable [] sizes) {
    int total = Batches.pairCount(first.length, second.length, sizes);
    for (int done = 0, count; done < total; done += count) {
      count = Math.min(PAIRS_PER_STAGE, total - done);
      for (int pair = 0; pair < count; pair++) {
        stage[2 * pair] = first[done + pair];
        stage[2 * pair + 1] = second[done + pair];
      }
      int[] indexes = keys.internStage(stage, 2 * count);
      forest.growTo(keys.size());
      forest.unionStage(indexes, count, sizes, done);
    }
  }
}
