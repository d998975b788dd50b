package dev.solvekit.statespace.table;

import dev.solvekit.core.internal.Meter;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The entries of a distance table, packed into words from the low bits up. With four bits:
 *
 * <pre>
 *   bit    63..60   ...   11..8   7..4   3..0
 *   rank     15     ...     2       1      0      in word 0
 * </pre>
 *
 * <p>An entry of all ones is unreached. So marking only clears bits, and threads that race to mark
 * a rank in one layer all write the same thing.
 */
public final class PackedDistances {
  /** What an entry says of a rank that is reached. */
  public enum Encoding {
    /** Its distance. */
    BYTE(3),
    /** Its distance. */
    NIBBLE(2),
    /** Its distance modulo 3. */
    MODULO_3(1),
    /** 1 or 2 by turns in the two newest layers, and 0 in all older ones. */
    FRONTIER(1);

    private final int logBits;

    Encoding(int logBits) {
      this.logBits = logBits;
    }
  }

  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int WORDS_PER_CHECK = 1 << 18;

  private final long size;
  private final Encoding encoding;
  private final long[] words;
  private final int logBits;
  private final int logRanksPerWord;
  private final int unreached;

  /** The lowest bit of each entry in a word. */
  private final long lowBits;

  PackedDistances(long size, Encoding encoding, Meter meter) {
    this.size = size;
    this.encoding = encoding;
    logBits = encoding.logBits;
    logRanksPerWord = 6 - logBits;
    unreached = (1 << (1 << logBits)) - 1;
    lowBits = Long.divideUnsigned(-1L, unreached);
    meter.check();
    words = meter.memory().longs(((size - 1) >>> logRanksPerWord) + 1);
    for (long from = 0; from < words.length; from += WORDS_PER_CHECK) {
      meter.check();
      Arrays.fill(words, (int) from, (int) Math.min(words.length, from + WORDS_PER_CHECK), -1L);
    }
  }

  public static void checkRank(long rank, long size) {
    if (rank < 0 || rank >= size) {
      throw new IllegalArgumentException("rank " + rank + " is not from 0 to " + (size - 1));
    }
  }

  public long size() {
    return size;
  }

  int wordCount() {
    return words.length;
  }

  public int unreached() {
    return unreached;
  }

  public boolean isModular() {
    return encoding == Encoding.MODULO_3;
  }

  int greatestDepth() {
    return logBits == 1 ? Integer.MAX_VALUE : unreached - 1;
  }

  int entryFor(int depth) {
    return switch (encoding) {
      case BYTE, NIBBLE -> depth;
      case MODULO_3 -> depth % 3;
      case FRONTIER -> 1 + (depth & 1);
    };
  }

  public int get(long rank) {
    checkRank(rank, size);
    // A shift of a long uses only the low six bits of its distance: the place within the word.
    return (int) (words[(int) (rank >>> logRanksPerWord)] >>> (rank << logBits)) & unreached;
  }

  /**
   * Gives an unreached rank its entry, and returns false if another thread was first.
   * {@code contended} says whether another thread may write to the same word.
   */
  boolean mark(long rank, int entry, boolean contended) {
    int word = (int) (rank >>> logRanksPerWord);
    long cleared = (long) (unreached ^ entry) << (rank << logBits);
    if (contended) {
      return ((long) WORD.getAndBitwiseAnd(words, word, ~cleared) & cleared) != 0;
    }
    words[word] &= ~cleared;
    return true;
  }

  /** Forgets which ranks lie at {@code depth}, if this encoding needs its entry again. */
  void retire(int depth, Meter meter) {
    int entry = entryFor(depth);
    for (int word = 0; encoding == Encoding.FRONTIER && word < words.length; word++) {
      if (word % WORDS_PER_CHECK == 0) {
        meter.check();
      }
      words[word] &= ~(matches(word, entry) * entry);
    }
  }

  /** Returns the lowest bit of each entry in {@code word} that equals {@code entry}. */
  long matches(int word, int entry) {
    long differences = words[word] ^ (lowBits * entry);
    for (int shift = 1; shift < 1 << logBits; shift *= 2) {
      differences |= differences >>> shift;
    }
    return ~differences & lowBits;
  }

  /**
   * Returns the rank of the lowest of some {@link #matches}; in the last word it may be no rank.
   */
  long firstRank(int word, long matches) {
    return ((long) word << logRanksPerWord) + (Long.numberOfTrailingZeros(matches) >>> logBits);
  }
}
