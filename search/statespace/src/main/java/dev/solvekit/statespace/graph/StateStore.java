package dev.solvekit.statespace.graph;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * The keys that a search has met, by id, each with the id that it was reached from. As ids follow
 * the order of discovery, the store is also the queue of a breadth-first search. Not thread-safe.
 */
final class StateStore implements States {
  /** No id: the parent of a start. */
  static final int NONE = -1;

  /** Tells the keys that are stored from those that are new. */
  interface Index {
    /**
     * Writes the new keys from {@code from} to {@code to} after the last id; returns the new size.
     */
    int intern(StateBatch keys, int from, int to, Meter meter);
  }

  private final Memory memory;
  private final int width;
  private final int objectBytes;
  final PagedArray.OfLong words;
  final PagedArray.OfInt parents;
  private final PagedArray.@Nullable OfObject objects;
  private final Index index;
  private int size;

  /** Unless it {@code needsIds} of keys seen before, a store of ranked keys uses a bitmap. */
  StateStore(Rules rules, Memory memory, boolean needsIds) {
    this(rules, memory, needsIds, /* compact= */ false);
  }

  private StateStore(Rules rules, Memory memory, boolean needsIds, boolean compact) {
    this.memory = memory;
    width = rules.width();
    objectBytes = rules.objectBytes();
    int pages = compact ? PagedArray.SMALL_PAGES : PagedArray.LARGE_PAGES;
    words = new PagedArray.OfLong(memory, pages);
    parents = new PagedArray.OfInt(memory, pages);
    objects = objectBytes > 0 ? new PagedArray.OfObject(memory, pages) : null;
    index = needsIds || rules.rankCount() == 0
        ? new HashIndex(this, width, memory, compact)
        : new RankIndex(this, rules, memory);
  }

  /** Returns a store with ids that is made to be kept: it gives up some speed for room. */
  static StateStore compact(Rules rules, Memory memory) {
    return new StateStore(rules, memory, /* needsIds= */ true, /* compact= */ true);
  }

  /** Returns whether a key is one word and no object. */
  boolean hasPlainKeys() {
    return width == 1 && objects == null;
  }

  int size() {
    return size;
  }

  @Override
  public long word(int id, int word) {
    return words.get((long) id * width + word);
  }

  @Override
  public Object object(int id) {
    return requireNonNull(objects).get(id);
  }

  int parent(int id) {
    return parents.get(id);
  }

  void setParent(int id, int parent) {
    parents.set(id, parent);
  }

  /**
   * Stores the new ones of {@code keys} and, if ids are needed, fills in {@link StateBatch#ids}.
   */
  void intern(StateBatch keys, Meter meter) {
    for (int from = 0; from < keys.size(); from += 2 * StateBatch.FULL) {
      int to = Math.min(keys.size(), from + 2 * StateBatch.FULL);
      int before = size;
      makeRoom((long) size + to - from);
      size = index.intern(keys, from, to, meter);
      if (objects != null) {
        memory.reserve((long) objectBytes * (size - before));
      }
    }
  }

  /** Returns the id of a key of {@code keys}, or {@link #NONE}, in a store that needs ids. */
  int find(StateBatch keys, int keyIndex) {
    return ((HashIndex) index).find(keys, keyIndex);
  }

  /** Writes a key under an id that is not yet in use. */
  void write(int id, StateBatch keys, int keyIndex) {
    words.set((long) id * width, keys.word(keyIndex, 0));
    for (int word = 1; word < width; word++) {
      words.set((long) id * width + word, keys.word(keyIndex, word));
    }
    parents.set(id, keys.source(keyIndex));
    if (objects != null) {
      objects.set(id, keys.object(keyIndex));
    }
  }

  /** Returns the first word of the state from which {@code id} was reached, or of a start. */
  long parentWord(int id) {
    return word(Math.max(0, parent(id)), 0);
  }

  /** Adds the keys from {@code id} back to a start. */
  void addAncestry(int id, StateBatch out) {
    for (int step = id; step != NONE; step = parent(step)) {
      out.setState(out.add(0, 0, 0), this, step);
    }
  }

  private void makeRoom(long count) {
    if (count > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY);
    }
    words.ensure(count * width);
    parents.ensure(count);
    if (objects != null) {
      objects.ensure(count);
    }
  }
}
