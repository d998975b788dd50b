package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The threads that share a call's work. The calling thread is always one of them, so a call makes
 * progress even when an executor is busy, and nothing runs on after the call returns.
 *
 * <pre>{@code
 * Count all = Queens.search(10).threads(Threads.on(ForkJoinPool.commonPool(), 4)).count();
 * }</pre>
 *
 * <p>A search that finishes gives the same answer on any number of threads. Immutable.
 */
public final class Threads {
  private static final int MAX_COUNT = 1024;
  private static final Threads ONE = new Threads(1, null);

  private final int count;
  private final @Nullable Executor executor;

  private Threads(int count, @Nullable Executor executor) {
    checkArgument(
        count >= 1 && count <= MAX_COUNT,
        "the number of threads must be from 1 to %s, not %s",
        MAX_COUNT,
        count);
    this.count = count;
    this.executor = executor;
  }

  /** Returns the calling thread alone, which is the default everywhere. */
  public static Threads one() {
    return ONE;
  }

  /** Returns {@code count} threads: the caller's, and others that start and end with each call. */
  public static Threads of(int count) {
    return new Threads(count, null);
  }

  /** Returns {@code count} threads: the caller's, and others borrowed from {@code executor}. */
  public static Threads on(Executor executor, int count) {
    return new Threads(count, requireNonNull(executor));
  }

  /** Returns the number of threads, the caller's included. */
  public int count() {
    return count;
  }

  /** Returns the executor that lends the other threads, if there is one. */
  public Optional<Executor> executor() {
    return Optional.ofNullable(executor);
  }

  @Override
  public String toString() {
    return count == 1 ? "1 thread" : count + " threads";
  }
}
