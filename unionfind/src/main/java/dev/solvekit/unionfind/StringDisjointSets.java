package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.unionfind.Batches.PAIRS_PER_STAGE;
import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Groups of names: e-mail addresses, account numbers, any strings.
 *
 * <pre>{@code
 * StringDisjointSets people = StringDisjointSets.create();
 * people.union("Fred", "Barney");
 * people.union("Barney", "Betty");
 * people.sizeOf("Fred"); // 3
 * people.labelOf("Fred"); // Optional[Barney]
 * }</pre>
 *
 * <p>Names are compared exactly, and held by a {@link StringInterner}, whose rules and limits
 * apply. A label is the member that is least in UTF-8 byte order, which is the order of code
 * points. A name costs its UTF-8 bytes and about 25 more.
 *
 * <p>{@link KeyedDisjointSets} gives the costs and the rules for unknown names. Not thread-safe.
 */
public final class StringDisjointSets extends KeyedDisjointSets {
  private final StringInterner names;

  private final IntConsumer prefetchLink = forest::prefetch;

  /** Working space, for names that arrive as text. */
  private final NameBatch pending = NameBatch.create();

  private StringDisjointSets(StringInterner names) {
    super(names::compare);
    this.names = names;
  }

  /** Returns sets with no names. */
  public static StringDisjointSets create() {
    return new StringDisjointSets(StringInterner.create());
  }

  /**
   * Returns the sets that {@link #save} wrote, with the same indexes, groups and labels. It reads
   * just their bytes, needs no buffered stream, and leaves the stream open.
   *
   * <pre>{@code
   * StringDisjointSets sets = StringDisjointSets.create();
   * sets.union("Fred", "Barney");
   * ByteArrayOutputStream saved = new ByteArrayOutputStream();
   * sets.save(saved);
   * StringDisjointSets.load(new ByteArrayInputStream(saved.toByteArray())).sizeOf("Fred"); // 2
   * }</pre>
   *
   * @throws IOException if the stream fails, or its data is cut short, damaged, of a later version
   *     or of another kind. The message says which.
   */
  public static StringDisjointSets load(InputStream in) throws IOException {
    StringDisjointSets sets = create();
    SavedSets.load(sets.names.table(), sets.forest, in);
    return sets;
  }

  /**
   * Writes these sets in a form that this and every later version can {@link #load}. A name takes
   * its UTF-8 bytes and 8 more. The stream is flushed and left open.
   */
  public void save(OutputStream out) throws IOException {
    SavedSets.save(names.table(), forest, out);
  }

  /** Adds {@code name} as a group of its own unless it is known, and returns whether it was new. */
  public boolean add(CharSequence name) {
    return addIndex(names.intern(name));
  }

  /** Joins the groups of two names, and returns whether they were apart. */
  public boolean union(CharSequence first, CharSequence second) {
    int[] pair = internPair(first, second);
    return forest.union(pair[0], pair[1]);
  }

  /** Joins the groups of two names, and returns the size of the group that holds both. */
  public int unionAndGetSize(CharSequence first, CharSequence second) {
    int[] pair = internPair(first, second);
    return forest.unionAndGetSize(pair[0], pair[1]);
  }

  /**
   * Joins the names at each index of two lists, in order. Once the names outgrow the cache, this is
   * several times faster than one call for each pair.
   *
   * @throws IllegalArgumentException if a name is null or refused. The message gives its index, and
   *     the pairs before it are joined.
   */
  public void unionAll(List<? extends CharSequence> first, List<? extends CharSequence> second) {
    unionLists(first, second, null);
  }

  /** Joins the names at each index, and writes the size after each union to {@code sizes}. */
  public void unionAll(
      List<? extends CharSequence> first, List<? extends CharSequence> second, int[] sizes) {
    unionLists(first, second, requireNonNull(sizes));
  }

  /**
   * Joins names 0 and 1 of a batch, then 2 and 3, and so on. To add a name that has no partner,
   * pair it with itself.
   */
  public void unionAll(NameBatch pairs) {
    unionBatch(pairs, null);
  }

  /** Joins the pairs of a batch, and writes the size after each union to {@code sizes}. */
  public void unionAll(NameBatch pairs, int[] sizes) {
    Batches.checkRoom(sizes, pairs.size() / 2, "sizes");
    unionBatch(pairs, sizes);
  }

  /** Returns whether {@code name} has been added. */
  public boolean contains(CharSequence name) {
    return names.find(name) != NONE;
  }

  /** Returns whether two names are in one group. */
  public boolean connected(CharSequence first, CharSequence second) {
    return indexesConnected(names.find(first), names.find(second));
  }

  /** Returns the size of the group of {@code name}. */
  public int sizeOf(CharSequence name) {
    return sizeOrZero(names.find(name));
  }

  /** Returns the least member of the group of {@code name}. */
  public Optional<String> labelOf(CharSequence name) {
    int index = names.find(name);
    return index == NONE ? Optional.empty() : Optional.of(elementAt(labelIndexAt(index)));
  }

  /** Returns the members of the group of {@code name}, in order of first appearance. */
  public List<String> membersOf(CharSequence name) {
    return listOf(memberIndexes(names.find(name)), names::nameOf);
  }

  /** Returns all groups and their members as they are now, both in order of first appearance. */
  public List<List<String>> groups() {
    return mapGroups(indexes -> listOf(indexes, names::nameOf));
  }

  /** Returns the name at {@code index}. */
  public String elementAt(int index) {
    return names.nameOf(checkIndex(index));
  }

  /** Returns the name at {@code index}, as a new array of UTF-8. */
  public byte[] utf8At(int index) {
    return names.utf8Of(checkIndex(index));
  }

  /**
   * Returns about how many bytes of the heap this holds, in constant time. While a table doubles,
   * the need is up to twice as much for a moment.
   */
  public long retainedBytes() {
    return names.retainedBytes() + forest.retainedBytes() + pending.retainedBytes();
  }

  /** Both are encoded before either is added, so that a refused name changes nothing. */
  private int[] internPair(CharSequence first, CharSequence second) {
    pending.clear();
    int[] bounds = pending.add(first).add(second).bounds();
    int[] pair = names.table().internPair(pending.bytes(), bounds[1], bounds[2], prefetchLink);
    forest.growTo(names.size());
    return pair;
  }

  private int[] internPairs(NameBatch pairs, int firstPair, int pairCount) {
    int[] indexes = names.internStage(pairs, 2 * firstPair, 2 * pairCount);
    forest.growTo(names.size());
    return indexes;
  }

  private void unionBatch(NameBatch pairs, int @Nullable [] sizes) {
    checkArgument(pairs.size() % 2 == 0, "%s names cannot be paired", pairs.size());
    int total = pairs.size() / 2;
    for (int done = 0; done < total; done += PAIRS_PER_STAGE) {
      int count = Math.min(PAIRS_PER_STAGE, total - done);
      forest.unionStage(internPairs(pairs, done, count), count, sizes, done);
    }
  }

  private void unionLists(
      List<? extends CharSequence> first,
      List<? extends CharSequence> second,
      int @Nullable [] sizes) {
    int total = Batches.pairCount(first.size(), second.size(), sizes);
    Iterator<? extends CharSequence> firstNames = first.iterator();
    Iterator<? extends CharSequence> secondNames = second.iterator();
    for (int done = 0, count; done < total; done += count) {
      pending.clear();
      try {
        for (int pair = Math.min(PAIRS_PER_STAGE, total - done); pair > 0; pair--) {
          addPending(firstNames.next());
          addPending(secondNames.next());
        }
      } catch (IllegalArgumentException refused) {
        throw Batches.failedAt(done + pending.size() / 2, refused);
      } finally {
        count = pending.size() / 2;
        forest.unionStage(internPairs(pending, 0, count), count, sizes, done);
      }
    }
  }

  private void addPending(@Nullable CharSequence name) {
    checkArgument(name != null, "a name is null");
    pending.add(name);
  }
}
