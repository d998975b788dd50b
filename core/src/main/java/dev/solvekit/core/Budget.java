package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.MoreObjects;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one call may spend. A search that meets a limit ends as {@link Outcome.Stopped}.
 *
 * <pre>{@code
 * Budget perRequest = Budget.timeout(Duration.ofMillis(200)).withMaxMemory(64 << 20);
 * }</pre>
 *
 * <p>A budget is immutable, thread-safe and reusable: each call starts with the full amount. To
 * spread one over several calls, use {@link Phases}.
 *
 * <p>A search looks at its budget before the first node and then at least every 4,096 nodes, more
 * often when nodes are slow. Interrupting its thread stops it too, and leaves the flag set.
 */
public final class Budget {
  private static final Budget UNLIMITED = new Budget(new Settings());

  /** Never changed once this constructor has it; the final field publishes it safely. */
  private final Settings settings;

  private Budget(Settings settings) {
    this.settings = settings;
  }

  /** Returns the budget with no limit but the {@linkplain #withMaxMemory default on memory}. */
  public static Budget unlimited() {
    return UNLIMITED;
  }

  /** Returns {@code unlimited().withTimeout(timeout)}. */
  public static Budget timeout(Duration timeout) {
    return UNLIMITED.withTimeout(timeout);
  }

  /** Returns the time that a call may take, if that is limited. */
  public Optional<Duration> timeout() {
    return Optional.ofNullable(settings.timeout);
  }

  /** Returns this budget with a limit on the time from a call's start. */
  public Budget withTimeout(Duration timeout) {
    checkArgument(!timeout.isNegative(), "negative timeout: %s", timeout);
    return with(copy -> copy.timeout = timeout);
  }

  /** Returns this budget with a moment at which every call stops. */
  public Budget withDeadline(Instant deadline) {
    return with(copy -> copy.deadline = requireNonNull(deadline));
  }

  /** Returns this budget with a limit on the nodes of all threads together. */
  public Budget withMaxNodes(long nodes) {
    checkArgument(nodes >= 0, "negative node limit: %s", nodes);
    return with(copy -> copy.maxNodes = OptionalLong.of(nodes));
  }

  /**
   * Returns this budget with a limit on the bytes that a search holds at once. They are counted
   * before they are allocated, with both copies of a table that grows. The caller's own objects are
   * charged an estimate that each search states. The default is half of the heap that is free;
   * under it alone, a search may call {@code System.gc()} before it gives up.
   */
  public Budget withMaxMemory(long bytes) {
    checkArgument(bytes >= 0, "negative memory limit: %s", bytes);
    return with(copy -> copy.maxMemory = OptionalLong.of(bytes));
  }

  /**
   * Returns this budget with one more signal that stops a search once it is true, such as
   * {@code future::isCancelled}. Each of the search's threads asks it.
   */
  public Budget withCancellation(BooleanSupplier isCancelled) {
    requireNonNull(isCancelled);
    return with(copy -> copy.isCancelled = () -> isCancelled() || isCancelled.getAsBoolean());
  }

  /**
   * Returns this budget with a listener that hears the work so far, about ten times a second. It
   * runs on a thread of the search, and never on two at once.
   */
  public Budget withProgressListener(Consumer<Work> listener) {
    return with(copy -> copy.progressListener = requireNonNull(listener));
  }

  /** Returns this budget with its own source of time, so that a test needs no real waiting. */
  public Budget withClock(InstantSource clock) {
    return with(copy -> copy.clock = requireNonNull(clock));
  }

  /** Returns the moment at which every call stops, if there is one. */
  public Optional<Instant> deadline() {
    return Optional.ofNullable(settings.deadline);
  }

  /** Returns the nodes that a call may spend, if they are limited. */
  public OptionalLong maxNodes() {
    return settings.maxNodes;
  }

  /** Returns the bytes that a call may hold, unless the default applies. */
  public OptionalLong maxMemory() {
    return settings.maxMemory;
  }

  /** Returns whether any cancellation signal is raised now. */
  public boolean isCancelled() {
    return settings.isCancelled != null && settings.isCancelled.getAsBoolean();
  }

  /** Returns the listener that hears of progress, if there is one. */
  public Optional<Consumer<Work>> progressListener() {
    return Optional.ofNullable(settings.progressListener);
  }

  /** Returns the source of time, unless it is the system's. */
  public Optional<InstantSource> clock() {
    return Optional.ofNullable(settings.clock);
  }

  @Override
  public String toString() {
    return MoreObjects.toStringHelper(this)
        .omitNullValues()
        .add("timeout", settings.timeout)
        .add("deadline", settings.deadline)
        .add("maxNodes", settings.maxNodes.isPresent() ? settings.maxNodes.getAsLong() : null)
        .add("maxMemory", settings.maxMemory.isPresent() ? settings.maxMemory.getAsLong() : null)
        .toString();
  }

  private Budget with(Consumer<Settings> change) {
    Settings copy = settings.copy();
    change.accept(copy);
    return new Budget(copy);
  }

  private static final class Settings {
    @Nullable
    Duration timeout;

    @Nullable
    Instant deadline;

    OptionalLong maxNodes = OptionalLong.empty();
    OptionalLong maxMemory = OptionalLong.empty();

    @Nullable
    BooleanSupplier isCancelled;

    @Nullable
    Consumer<Work> progressListener;

    @Nullable
    InstantSource clock;

    Settings copy() {
      Settings copy = new Settings();
      copy.timeout = timeout;
      copy.deadline = deadline;
      copy.maxNodes = maxNodes;
      copy.maxMemory = maxMemory;
      copy.isCancelled = isCancelled;
      copy.progressListener = progressListener;
      copy.clock = clock;
      return copy;
    }
  }
}
