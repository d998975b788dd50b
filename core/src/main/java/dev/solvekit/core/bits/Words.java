package dev.solvekit.core.bits;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Arrays of words, taken as one long string of bits. */
public final class Words {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_SEVEN_BITS = 0x7F * EACH_BYTE;

  /** A product with this has bit 0 of byte {@code k} as its bit {@code 56 + k}. */
  private static final long GATHER = 0x0102040810204080L;

  private Words() {}

  /** Returns clear words with room for {@code bits}. */
  public static long[] forBits(int bits) {
    return new long[(bits + Long.SIZE - 1) >>> 6];
  }

  public static boolean get(long[] words, int index) {
    return (words[index >>> 6] >>> index & 1) != 0;
  }

  public static void set(long[] words, int index, boolean value) {
    words[index >>> 6] = (words[index >>> 6] & ~(1L << index)) | ((value ? 1L : 0) << index);
  }

  /** Sets or clears the bits from {@code from} up to, but not including, {@code to}. */
  public static void fill(long[] words, int from, int to, boolean value) {
    for (int index = from; index < to; index = (index | 63) + 1) {
      long bits = -1L << index;
      if (to < (index | 63) + 1) {
        bits &= ~(-1L << to);
      }
      words[index >>> 6] = value ? words[index >>> 6] | bits : words[index >>> 6] & ~bits;
    }
  }

  public static int count(long[] words) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the indexes of the set bits, in order. */
  public static int[] indexes(long[] words) {
    int[] indexes = new int[count(words)];
    for (int word = 0, found = 0; word < words.length; word++) {
      for (long rest = words[word]; rest != 0; rest &= rest - 1) {
        indexes[found++] = word << 6 | Long.numberOfTrailingZeros(rest);
      }
    }
    return indexes;
  }

  /** Returns the 64 bits from {@code index} on. Those outside the array, on either side, are 0. */
  public static long window(long[] words, int index) {
    int word = index >> 6;
    long low = word >= 0 && word < words.length ? words[word] : 0;
    long high = word >= -1 && word + 1 < words.length ? words[word + 1] : 0;
    // Two shifts, as one by 64 would be none: ~index is 63 - index, modulo 64.
    return (low >>> index) | (high << 1 << ~index);
  }

  /** Returns a grid's bits moved {@code down} and {@code right}, with {@code fill} coming in. */
  public static long[] shift(
      long[] words, int rows, int columns, int down, int right, boolean fill) {
    long[] moved = new long[words.length];
    int cells = rows * columns;
    if (Math.abs((long) down) >= rows || Math.abs((long) right) >= columns) {
      fill(moved, 0, cells, fill);
      return moved;
    }
    int distance = down * columns + right;
    for (int word = 0; word < words.length; word++) {
      moved[word] = window(words, (word << 6) - distance);
    }
    fill(moved, cells, moved.length << 6, false);
    int firstNewRow = down >= 0 ? 0 : rows + down;
    fill(moved, firstNewRow * columns, (firstNewRow + Math.abs(down)) * columns, fill);
    for (int start = right >= 0 ? 0 : columns + right; start < cells; start += columns) {
      fill(moved, start, start + Math.abs(right), fill);
    }
    return moved;
  }

  /**
   * Sets the bit of each byte that equals {@code wanted}. Eight bytes are compared at once, by the
   * test for a zero byte in Warren's <i>Hacker's Delight</i>: adding {@code 0x7F} to a byte's low
   * seven bits carries into its top bit unless they are all 0.
   */
  public static void setWhereEqual(long[] words, byte[] bytes, byte wanted) {
    long pattern = Byte.toUnsignedLong(wanted) * EACH_BYTE;
    int wholeWords = bytes.length >>> 6;
    for (int word = 0; word < wholeWords; word++) {
      words[word] |= equalBytes(bytes, word << 6, pattern);
    }
    for (int index = wholeWords << 6; index < bytes.length; index++) {
      words[wholeWords] |= (bytes[index] == wanted ? 1L : 0) << index;
    }
  }

  /** Returns a bit for each value that equals the one {@code distance} before it. */
  public static long[] whereRepeated(int[] values, int distance) {
    long[] words = forBits(values.length);
    for (int index = distance; index < values.length; ) {
      int word = index >>> 6;
      long bits = 0;
      for (int end = Math.min(values.length, (word + 1) << 6); index < end; index++) {
        bits |=
            (Integer.toUnsignedLong(values[index] ^ values[index - distance]) - 1) >>> 63 << index;
      }
      words[word] = bits;
    }
    return words;
  }

  /** Returns a bit for each of 64 bytes. */
  private static long equalBytes(byte[] bytes, int first, long pattern) {
    long found = 0;
    for (int bit = 0; bit < Long.SIZE; bit += Long.BYTES) {
      long difference = (long) EIGHT_BYTES.get(bytes, first + bit) ^ pattern;
      long topBitIfZero =
          ~(((difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | difference | LOW_SEVEN_BITS);
      found |= ((topBitIfZero >>> 7) * GATHER) >>> 56 << bit;
    }
    return found;
  }
}
