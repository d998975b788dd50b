package dev.solvekit.statespace.graph;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A short list of states, each with the label, the cost and the source of the move that led to it.
 * Successors are gathered here and then looked up together, so that their cache misses overlap. Not
 * thread-safe.
 */
public final class StateBatch implements States {
  /** How many look-ups are started together. More would no longer fit the processor's queues. */
  static final int FULL = 256;

  private static final int FIRST_CAPACITY = 32;
  private static final Object[] NO_OBJECTS = {};

  private final Memory memory;
  private final int width;
  private final boolean holdsObjects;
  long[] words;
  private Object[] objects;
  private int[] labels;
  private long[] costs;
  int[] sources;

  /** What {@link StateStore#intern} found for each state. */
  int[] ids;

  private int size;

  /** The id of the state that is being expanded. */
  private int source = StateStore.NONE;

  public StateBatch(Rules rules, Memory memory) {
    this(rules, memory, FIRST_CAPACITY);
  }

  StateBatch(Rules rules, Memory memory, int capacity) {
    this.memory = memory;
    width = rules.width();
    holdsObjects = rules.objectBytes() > 0;
    reserve(capacity);
    words = new long[capacity * width];
    objects = holdsObjects ? new Object[capacity] : NO_OBJECTS;
    labels = new int[capacity];
    costs = new long[capacity];
    sources = new int[capacity];
    ids = new int[capacity];
  }

  public int size() {
    return size;
  }

  @Override
  public long word(int index, int word) {
    return words[index * width + word];
  }

  @Override
  public Object object(int index) {
    return objects[index];
  }

  public int label(int index) {
    return labels[index];
  }

  public long cost(int index) {
    return costs[index];
  }

  int source(int index) {
    return sources[index];
  }

  /** Adds a state by its first word, and returns its index so that the rest can be set. */
  public int add(long word, int label, long cost) {
    int index = size;
    if (index == sources.length) {
      grow();
    }
    words[index * width] = word;
    labels[index] = label;
    costs[index] = cost;
    sources[index] = source;
    size = index + 1;
    return index;
  }

  public void setWord(int index, int word, long value) {
    words[index * width + word] = value;
  }

  public void setObject(int index, Object state) {
    objects[index] = state;
  }

  /** Keeps only the first {@code count} states. */
  public void truncate(int count) {
    size = count;
  }

  /**
   * Removes the successors of one state, from index {@code first} on, that are {@code unwanted}.
   */
  public void removeFrom(int first, Goal unwanted) {
    int kept = unwanted.firstMet(this, first, size);
    for (int index = kept + 1; index < size; index++) {
      for (int end = unwanted.firstMet(this, index, size); index < end; index++) {
        set(kept++, this, index);
      }
    }
    size = kept;
  }

  /**
   * Removes the keys that only lead back to their source's parent, which in many puzzles is a third
   * of them, each a cache miss. It looks only at states of one word, and spoils labels and costs.
   */
  void removeMovesBack(IntToLongFunction parentWord) {
    if (width > 1 || holdsObjects) {
      return;
    }
    int kept = 0;
    for (int index = 0; index < size; index++) {
      long difference = words[index] ^ parentWord.applyAsLong(sources[index]);
      words[kept] = words[index];
      sources[kept] = sources[index];
      kept += (int) ((difference | -difference) >>> 63);
    }
    size = kept;
  }

  /** Appends each state, with its source alone, to the share that {@code places} names for it. */
  void dealTo(StateBatch[] shares, int[] places, int firstPlace) {
    int[] sizes = new int[shares.length];
    for (int place = 0; place < shares.length; place++) {
      sizes[place] = shares[place].size;
      while (shares[place].sources.length < sizes[place] + size) {
        shares[place].grow();
      }
    }
    for (int index = 0; index < size; index++) {
      int place = places[firstPlace + index];
      int at = sizes[place]++;
      shares[place].setState(at, this, index);
      shares[place].sources[at] = sources[index];
    }
    for (int place = 0; place < shares.length; place++) {
      shares[place].size = sizes[place];
    }
  }

  void setSource(int id) {
    source = id;
  }

  /** Adds a copy of a state of {@code other}, with its move. */
  public void addCopy(StateBatch other, int index) {
    source = other.sources[index];
    setState(add(0, other.labels[index], other.costs[index]), other, index);
  }

  /** Overwrites a state and its move, but not its source. */
  void set(int index, StateBatch other, int otherIndex) {
    labels[index] = other.labels[otherIndex];
    costs[index] = other.costs[otherIndex];
    setState(index, other, otherIndex);
  }

  /** Takes as many words as this batch's states have; {@code other} may have more. */
  void setState(int index, States other, int otherIndex) {
    words[index * width] = other.word(otherIndex, 0);
    for (int word = 1; word < width; word++) {
      words[index * width + word] = other.word(otherIndex, word);
    }
    if (holdsObjects) {
      objects[index] = other.object(otherIndex);
    }
  }

  boolean isSame(int index, States other, int otherIndex) {
    return hasSameWords(index, other, otherIndex) && hasSameObject(index, other, otherIndex);
  }

  boolean hasSameWords(int index, States other, int otherIndex) {
    if (words[index * width] != other.word(otherIndex, 0)) {
      return false;
    }
    for (int word = 1; word < width; word++) {
      if (words[index * width + word] != other.word(otherIndex, word)) {
        return false;
      }
    }
    return true;
  }

  boolean hasSameObject(int index, States other, int otherIndex) {
    return !holdsObjects || objects[index].equals(other.object(otherIndex));
  }

  static long hash(States states, int index, int width, long seed) {
    long hash = Hashing.mix(states.word(index, 0), seed);
    for (int word = 1; word < width; word++) {
      hash = Hashing.mix(states.word(index, word), hash);
    }
    return hash;
  }

  private void grow() {
    int old = sources.length;
    reserve(2L * old);
    words = Arrays.copyOf(words, 2 * old * width);
    objects = holdsObjects ? Arrays.copyOf(objects, 2 * old) : NO_OBJECTS;
    labels = Arrays.copyOf(labels, 2 * old);
    costs = Arrays.copyOf(costs, 2 * old);
    sources = Arrays.copyOf(sources, 2 * old);
    ids = new int[2 * old];
    memory.release(bytesFor(old));
  }

  private void reserve(long capacity) {
    if (capacity * width > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY);
    }
    memory.reserve(bytesFor(capacity));
  }

  private long bytesFor(long capacity) {
    int references = holdsObjects ? Memory.REFERENCE_BYTES : 0;
    return capacity * ((width + 1L) * Long.BYTES + 3 * Integer.BYTES + references);
  }
}
