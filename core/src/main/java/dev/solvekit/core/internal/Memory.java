package dev.solvekit.core.internal;

import dev.solvekit.core.StopReason;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/**
 * The bytes that one call holds. Whatever grows with the search is allocated here: it is counted
 * first, and a refusal, by the budget or by the JVM, throws {@link LimitReached} and leaves the
 * account as it was. Thread-safe.
 */
public final class Memory {
  /** The longest array that every JVM allows. */
  public static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  /** What a slot of an object array is charged: the size of an uncompressed reference. */
  public static final int REFERENCE_BYTES = 8;

  /** A call this small never asks for the heap's size, which costs as much as an easy puzzle. */
  private static final long ALWAYS_GRANTED = 256 << 10;

  /** The part of its default limit, as a divisor, that a call leaves free for everyone else. */
  private static final int HEADROOM_SHARE = 4;

  /** The bytes of the large arrays that all calls are about to make, which the heap cannot know. */
  private static final AtomicLong UNDER_WAY = new AtomicLong();

  private enum Basis {
    GIVEN,
    HEAP_NOT_ASKED,
    HEAP_WITH_GARBAGE,
    HEAP_COLLECTED
  }

  private Basis basis;
  private long limit;
  private long held;
  private long peak;

  /** How much may be held before the next look at the heap. */
  private long granted = ALWAYS_GRANTED;

  Memory(OptionalLong maxBytes) {
    basis = maxBytes.isPresent() ? Basis.GIVEN : Basis.HEAP_NOT_ASKED;
    limit = maxBytes.orElse(ALWAYS_GRANTED);
  }

  /** Counts {@code bytes} as held. */
  public synchronized void reserve(long bytes) {
    while (bytes > limit - held) {
      reconsiderLimit();
    }
    if (basis != Basis.GIVEN && held + bytes > granted) {
      leaveHeadroom(bytes);
      granted = held + bytes + ALWAYS_GRANTED;
    }
    held += bytes;
    peak = Math.max(peak, held);
  }

  /** Counts {@code bytes} as held no more. */
  public synchronized void release(long bytes) {
    held -= bytes;
  }

  public void release(long[] array) {
    release((long) array.length * Long.BYTES);
  }

  public void release(int[] array) {
    release((long) array.length * Integer.BYTES);
  }

  public void release(byte[] array) {
    release(array.length);
  }

  public long[] longs(long length) {
    return allocate(length, Long.BYTES, long[]::new);
  }

  public int[] ints(long length) {
    return allocate(length, Integer.BYTES, int[]::new);
  }

  public byte[] bytes(long length) {
    return allocate(length, Byte.BYTES, byte[]::new);
  }

  /**
   * Returns {@code array} if it has {@code minLength} slots, or else a longer copy in its place.
   */
  public long[] ensure(long[] array, long minLength) {
    return minLength <= array.length
        ? array
        : grow(array.length, minLength, Long.BYTES, length -> Arrays.copyOf(array, length));
  }

  /**
   * Returns {@code array} if it has {@code minLength} slots, or else a longer copy in its place.
   */
  public int[] ensure(int[] array, long minLength) {
    return minLength <= array.length
        ? array
        : grow(array.length, minLength, Integer.BYTES, length -> Arrays.copyOf(array, length));
  }

  /** Returns an array of any type, from a {@code constructor} such as {@code double[]::new}. */
  public <A> A allocate(long length, int bytesPerSlot, IntFunction<A> constructor) {
    if (length > MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY);
    }
    long bytes = length * bytesPerSlot;
    if (bytes <= ALWAYS_GRANTED) {
      return construct((int) length, bytes, constructor);
    }
    UNDER_WAY.addAndGet(bytes);
    try {
      return construct((int) length, bytes, constructor);
    } finally {
      UNDER_WAY.addAndGet(-bytes);
    }
  }

  private <A> A construct(int length, long bytes, IntFunction<A> constructor) {
    reserve(bytes);
    try {
      return constructor.apply(length);
    } catch (OutOfMemoryError refused) {
      release(bytes);
      throw new LimitReached(StopReason.MEMORY);
    }
  }

  /** Replaces an array of any type by a {@code copy} that is at least half as long again. */
  public <A> A grow(int oldLength, long minLength, int bytesPerSlot, IntFunction<A> copy) {
    long roomy = Math.min(MAX_ARRAY_LENGTH, oldLength + (oldLength >> 1) + 8L);
    A longer = allocate(Math.max(minLength, roomy), bytesPerSlot, copy);
    release((long) oldLength * bytesPerSlot);
    return longer;
  }

  /** Returns the bytes that are counted now, so that a sub-search's share can be released. */
  public synchronized long held() {
    return held;
  }

  synchronized long peakBytes() {
    return peak;
  }

  /**
   * Works out the default limit in up to two steps, each only when the one before would refuse. The
   * JVM counts garbage as used, so without the collection the tables of a search that has just
   * ended would starve the next one.
   */
  private void reconsiderLimit() {
    switch (basis) {
      case HEAP_NOT_ASKED -> basis = Basis.HEAP_WITH_GARBAGE;
      case HEAP_WITH_GARBAGE -> {
        System.gc();
        basis = Basis.HEAP_COLLECTED;
      }
      case GIVEN, HEAP_COLLECTED -> throw new LimitReached(StopReason.MEMORY);
    }
    limit = Math.max(limit, freeHeap() / 2 + held / 2);
  }

  /**
   * Calls that run at once may each have been promised half of the heap. Those that find it nearly
   * full stop, so that the rest of the process is not the one to run out.
   */
  private void leaveHeadroom(long bytes) {
    if (!hasHeadroom(bytes)) {
      System.gc();
      if (!hasHeadroom(bytes)) {
        throw new LimitReached(StopReason.MEMORY);
      }
    }
  }

  private boolean hasHeadroom(long bytes) {
    long needed = Math.max(bytes, UNDER_WAY.get()) + limit / HEADROOM_SHARE;
    return needed <= freeHeap();
  }

  private static long freeHeap() {
    Runtime heap = Runtime.getRuntime();
    return heap.maxMemory() - (heap.totalMemory() - heap.freeMemory());
  }
}
