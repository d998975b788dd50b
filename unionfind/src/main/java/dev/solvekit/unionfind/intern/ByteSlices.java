package dev.solvekit.unionfind.intern;

import static dev.solvekit.core.internal.ByteHasher.wordAt;

import com.google.common.base.Utf8;
import dev.solvekit.core.internal.ByteHasher;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Copies, compares and checks short runs of bytes. The JDK's routines branch on the length, which
 * the processor cannot guess from one name to the next. These treat 8 to 32 bytes as the four
 * overlapping words that {@link ByteHasher} draws, and leave other lengths to the JDK.
 */
public final class ByteSlices {
  private static final int WORD = Long.BYTES;
  private static final long HIGH_BITS = 0x8080808080808080L;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteSlices() {}

  private static boolean isFourWords(int length) {
    return length >= WORD && length <= 4 * WORD;
  }

  public static void copy(byte[] from, int fromOffset, byte[] to, int toOffset, int length) {
    if (!isFourWords(length)) {
      System.arraycopy(from, fromOffset, to, toOffset, length);
      return;
    }
    int last = length - WORD;
    int second = Math.min(WORD, last);
    int third = Math.min(2 * WORD, last);
    WORDS.set(to, toOffset, wordAt(from, fromOffset));
    WORDS.set(to, toOffset + second, wordAt(from, fromOffset + second));
    WORDS.set(to, toOffset + third, wordAt(from, fromOffset + third));
    WORDS.set(to, toOffset + last, wordAt(from, fromOffset + last));
  }

  public static boolean equal(
      byte[] left, int leftOffset, byte[] right, int rightOffset, int length) {
    if (!isFourWords(length)) {
      return Arrays.equals(
          left, leftOffset, leftOffset + length, right, rightOffset, rightOffset + length);
    }
    int last = length - WORD;
    int second = Math.min(WORD, last);
    int third = Math.min(2 * WORD, last);
    long differences = (wordAt(left, leftOffset) ^ wordAt(right, rightOffset))
        | (wordAt(left, leftOffset + second) ^ wordAt(right, rightOffset + second))
        | (wordAt(left, leftOffset + third) ^ wordAt(right, rightOffset + third))
        | (wordAt(left, leftOffset + last) ^ wordAt(right, rightOffset + last));
    return differences == 0;
  }

  public static void checkBounds(byte[] bytes, int offset, int length) {
    if ((offset | length) < 0 || length > bytes.length - offset) {
      throw new IllegalArgumentException(
          "an array of " + bytes.length + " has no " + length + " bytes from offset " + offset);
    }
  }

  /** Insists that the slice lies within its array and is well-formed UTF-8. */
  public static void checkUtf8(byte[] bytes, int offset, int length) {
    checkBounds(bytes, offset, length);
    boolean plainlyAscii = isFourWords(length) && isAscii(bytes, offset, length - WORD);
    if (!plainlyAscii && !Utf8.isWellFormed(bytes, offset, length)) {
      throw new IllegalArgumentException(
          "the " + length + " bytes from offset " + offset + " are not UTF-8");
    }
  }

  private static boolean isAscii(byte[] bytes, int offset, int last) {
    long all = wordAt(bytes, offset)
        | wordAt(bytes, offset + Math.min(WORD, last))
        | wordAt(bytes, offset + Math.min(2 * WORD, last))
        | wordAt(bytes, offset + last);
    return (all & HIGH_BITS) == 0;
  }
}
