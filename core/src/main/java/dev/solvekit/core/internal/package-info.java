/**
 * What all engines need and no user sees: metering, memory accounting, hashing, work splitting and
 * reading text. It may change in any release.
 *
 * <p>An engine starts a {@link Meter} for each call, ticks it before each node, allocates through
 * its {@link Memory}, and catches {@link LimitReached} once, where it builds its result:
 *
 * <pre>{@code
 * Meter meter = Meter.start(budget);
 * try {
 *   return Outcome.solved(search(meter)).withWork(meter.work());
 * } catch (LimitReached limit) {
 *   return Outcome.<Route>stopped(limit.reason()).withLowerBound(depth).withWork(meter.work());
 * }
 * }</pre>
 */
@NullMarked
package dev.solvekit.core.internal;

import org.jspecify.annotations.NullMarked;
