package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many things a search found, and whether that is all of them.
 *
 * <pre>{@code
 * Count found = Queens.search(20).count(Budget.timeout(Duration.ofMillis(10)));
 * String text = (found.isExact() ? "" : "at least ") + found.value();
 * }</pre>
 *
 * <p>Immutable. {@code equals} ignores the {@linkplain #work work}.
 */
public final class Count {
  private final long value;
  private final @Nullable StopReason stopReason;
  private final Work work;

  private Count(long value, @Nullable StopReason stopReason, Work work) {
    checkArgument(value >= 0, "negative count: %s", value);
    this.value = value;
    this.stopReason = stopReason;
    this.work = work;
  }

  /** Returns the count of a search that finished. */
  public static Count exactly(long value) {
    return new Count(value, null, Work.NONE);
  }

  /** Returns the count of a search that had found {@code value} when it stopped. */
  public static Count atLeast(long value, StopReason reason) {
    return new Count(value, requireNonNull(reason), Work.NONE);
  }

  /** Returns the number found, which is a lower bound unless the count {@link #isExact}. */
  public long value() {
    return value;
  }

  /** Returns whether the search finished, so that there are no more. */
  public boolean isExact() {
    return stopReason == null;
  }

  /** Returns why the search stopped, unless it finished. */
  public Optional<StopReason> stopReason() {
    return Optional.ofNullable(stopReason);
  }

  /**
   * Returns the exact number.
   *
   * @throws StoppedException if the search stopped
   */
  public long orElseThrow() {
    if (stopReason != null) {
      throw StoppedException.of(stopReason);
    }
    return value;
  }

  /** Returns what the search spent. */
  public Work work() {
    return work;
  }

  /** Returns the same count, reporting {@code work}. */
  public Count withWork(Work work) {
    return new Count(value, stopReason, requireNonNull(work));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Count count && value == count.value && stopReason == count.stopReason;
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, stopReason);
  }

  @Override
  public String toString() {
    return isExact() ? Long.toString(value) : "at least " + value + " (" + stopReason + ")";
  }
}
