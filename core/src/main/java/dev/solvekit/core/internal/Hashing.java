package dev.solvekit.core.internal;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Hashes for open-addressing tables. Each table draws its own seed, so that input cannot be
 * prepared to collide; no result may depend on the seed.
 */
public final class Hashing {
  /** 2<sup>64</sup> divided by the golden ratio: odd, with no pattern in its bits. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  public static long newSeed() {
    return ThreadLocalRandom.current().nextLong();
  }

  /**
   * Returns a hash of {@code key} whose high bits are the best mixed. For one seed it is a
   * bijection, so equal hashes mean equal keys. Hash several words by passing each hash as the seed
   * of the next.
   */
  public static long mix(long key, long seed) {
    // A product carries bits only upwards; the shift brings the high half down for a second trip.
    long once = (key ^ seed) * MULTIPLIER;
    return (once ^ (once >>> 32)) * MULTIPLIER;
  }

  /**
   * Returns a {@code hashCode} for two numbers, with all bits mixed. A record's own, {@code 31 *
   * first + second}, gives a million cells 32,000 codes; and a linear one would collide again once
   * a user's record of two cells adds theirs up.
   */
  public static int ofPair(int first, int second) {
    return (int) (mix((long) first << 32 | Integer.toUnsignedLong(second), 0) >>> 32);
  }

  /** Maps the high bits of {@code hash} evenly onto a table of any {@code length}. */
  public static int slot(long hash, int length) {
    return (int) (((hash >>> 32) * length) >>> 32);
  }
}
