package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a call has spent. Immutable.
 *
 * <pre>{@code
 * Work spent = Queens.search(8).count().work();
 * System.out.println(spent.nodes() + " nodes in " + spent.elapsed());
 * }</pre>
 */
public final class Work {
  /** The work of an answer that needed no search. */
  public static final Work NONE = new Work(0, Duration.ZERO, 0);

  private final long nodes;
  private final Duration elapsed;
  private final long peakBytes;

  private Work(long nodes, Duration elapsed, long peakBytes) {
    this.nodes = nodes;
    this.elapsed = elapsed;
    this.peakBytes = peakBytes;
  }

  /** Returns the work with these figures, none of which may be negative. */
  public static Work of(long nodes, Duration elapsed, long peakBytes) {
    checkArgument(nodes >= 0, "negative nodes: %s", nodes);
    checkArgument(!elapsed.isNegative(), "negative time: %s", elapsed);
    checkArgument(peakBytes >= 0, "negative bytes: %s", peakBytes);
    return new Work(nodes, elapsed, peakBytes);
  }

  /** Returns the nodes spent by all threads together. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time since the call began. */
  public Duration elapsed() {
    return elapsed;
  }

  /** Returns the most memory that was held at once, as {@link Budget} counts it. */
  public long peakBytes() {
    return peakBytes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Work work
        && nodes == work.nodes
        && elapsed.equals(work.elapsed)
        && peakBytes == work.peakBytes;
  }

  @Override
  public int hashCode() {
    return Objects.hash(nodes, elapsed, peakBytes);
  }

  @Override
  public String toString() {
    return nodes + " nodes, " + elapsed.toMillis() + " ms, " + peakBytes + " bytes";
  }
}
