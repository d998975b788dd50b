package dev.solvekit.core.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.SplittableRandom;

/**
 * A seeded hash of byte slices. Every word is mixed with a secret before it is multiplied, so
 * slices cannot be prepared to collide without the seed. Immutable.
 *
 * <p>A block of 8 to 32 bytes is read as four words that overlap where they must, so that the
 * common lengths share one path with no branch to mispredict:
 *
 * <pre>
 * 19 bytes   abcdefghijklmnopqrs
 * word 0     abcdefgh
 * word 1             ijklmnop
 * word 2                lmnopqrs
 * word 3                lmnopqrs
 * </pre>
 */
public final class ByteHasher {
  private static final int WORD = Long.BYTES;
  private static final int BLOCK = 4 * WORD;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final long secret0;
  private final long secret1;
  private final long secret2;
  private final long secret3;

  public ByteHasher(long seed) {
    SplittableRandom secrets = new SplittableRandom(seed);
    secret0 = secrets.nextLong();
    secret1 = secrets.nextLong() | 1;
    secret2 = secrets.nextLong();
    secret3 = secrets.nextLong();
  }

  /** Returns the eight bytes from {@code offset} on, with the first as the lowest. */
  public static long wordAt(byte[] bytes, int offset) {
    return (long) WORDS.get(bytes, offset);
  }

  /** Returns a hash of the slice whose high bits are the best mixed. */
  public long hash(byte[] bytes, int offset, int length) {
    long state = secret1 * (2L * length + 1);
    if (length < WORD) {
      return Hashing.mix(pack(bytes, offset, length), state);
    }
    int lastWord = offset + length - WORD;
    int at = offset;
    for (; lastWord - at > BLOCK - WORD; at += BLOCK) {
      state = absorb(state, bytes, at, BLOCK - WORD);
    }
    at = Math.min(at, lastWord);
    return Hashing.mix(absorb(state, bytes, at, lastWord - at), secret0);
  }

  /** Takes in the block at {@code at}, whose last word starts {@code reach} bytes further on. */
  private long absorb(long state, byte[] bytes, int at, int reach) {
    long word0 = wordAt(bytes, at);
    long word1 = wordAt(bytes, at + Math.min(WORD, reach));
    long word2 = wordAt(bytes, at + Math.min(2 * WORD, reach));
    long word3 = wordAt(bytes, at + reach);
    return fold(word0 ^ secret0, word1 ^ state) + fold(word2 ^ secret2, word3 ^ secret3);
  }

  /** XORs the two halves of a 128-bit product. */
  private static long fold(long left, long right) {
    return (left * right) ^ Math.multiplyHigh(left, right);
  }

  private static long pack(byte[] bytes, int offset, int length) {
    long word = 0;
    for (int i = 0; i < length; i++) {
      word = word << Byte.SIZE | Byte.toUnsignedLong(bytes[offset + i]);
    }
    return word;
  }
}
