/**
 * What all engines need and no user sees: metering, memory accounting, hashing, work splitting and
 * reading text. It may change in any release.
 *
 * <p>An engine starts a {@link Meter} for each call, before any set-up. It ticks the meter before
 * each node, allocates through its {@link Memory}, and says once what a stopped search has to show:
 *
 * <pre>{@code
 * Meter meter = Meter.start(budget);
 * Outcome<Route> outcome = Meter.untilStopped(
 *     () -> Outcome.solved(search(meter)),
 *     reason -> Outcome.<Route>stopped(reason).withLowerBound(depth));
 * return outcome.withWork(meter.work());
 * }</pre>
 *
 * <p>To see where a timeout is checked, read {@link Meter#tick}, then {@link SharedBudget#check},
 * then {@link Stopwatch}.
 */
@NullMarked
package dev.solvekit.core.internal;

import org.jspecify.annotations.NullMarked;
