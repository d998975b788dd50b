package dev.solvekit.geometry.boxes;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link BoxSearch}: best-first branch and bound (Land and Doig, "An automatic method
 * of solving discrete programming problems", 1960), at a logarithmic cost for each box. It always
 * halves the box that {@linkplain Box#precedes precedes} all others, so once the best point
 * precedes them too, no point is better or equal and earlier.
 *
 * <p>That order alone would reach its first point only at the very end. So now and then the search
 * <i>dives</i>: it follows the better half all the way down, for something to show if it is
 * stopped.
 */
final class BestFirstSearch {
  private static final int SPLITS_BETWEEN_DIVES = 256;
  private static final int NO_REQUEST = -1;

  private final BoxSearch.Objective objective;
  private final Meter meter;
  private final BoxQueue queue;
  private final Box best;
  private boolean hasBest;
  private Box box;
  private Box sibling;

  /** No point scores less than this. */
  private long proven = Long.MIN_VALUE;

  BestFirstSearch(int[] ends, BoxSearch.Objective objective, Meter meter) {
    this.objective = objective;
    this.meter = meter;
    this.queue = new BoxQueue(ends.length / 2, meter.memory());
    this.best = new Box(ends);
    this.box = new Box(ends);
    this.sibling = new Box(ends);
  }

  Outcome<BoxSearch.Minimum> run(int @Nullable [] guess) {
    return Meter.untilStopped(() -> solve(guess), this::stopped);
  }

  private Outcome<BoxSearch.Minimum> solve(int @Nullable [] guess) {
    if (guess != null) {
      assess(new Box(guess));
    }
    search();
    return hasBest ? Outcome.solved(minimum()) : Outcome.impossible();
  }

  private Outcome<BoxSearch.Minimum> stopped(StopReason reason) {
    Outcome.Stopped<BoxSearch.Minimum> stopped = Outcome.stopped(reason);
    stopped = proven == Long.MIN_VALUE ? stopped : stopped.withLowerBound(proven);
    return hasBest ? stopped.withBest(minimum()) : stopped;
  }

  private BoxSearch.Minimum minimum() {
    return new BoxSearch.Minimum(
        IntStream.range(0, best.axes()).map(best::low).toArray(), best.bound);
  }

  private void search() {
    boolean isOpen = assess(box);
    for (long splits = 1; takeNext(isOpen) && mayImprove(box); splits++) {
      proven = box.bound;
      do {
        isOpen = split();
      } while (isOpen && splits % SPLITS_BETWEEN_DIVES == 0);
    }
  }

  /** Takes the first of the open boxes in hand, and returns whether there was any. */
  private boolean takeNext(boolean isOpen) {
    if (isOpen) {
      if (queue.isLedBy(box)) {
        return true;
      }
      queue.add(box);
    }
    if (queue.isEmpty()) {
      return false;
    }
    queue.removeFirstInto(box);
    return true;
  }

  /** Halves the box, keeps the better half in its place, and returns whether that is still open. */
  private boolean split() {
    int axis = box.axisToSplit;
    int middle = (int) (((long) box.low(axis) + box.high(axis)) >> 1);
    sibling.copyFrom(box);
    box.narrow(axis, Integer.MIN_VALUE, middle);
    sibling.narrow(axis, middle + 1, Integer.MAX_VALUE);
    boolean isOpen = assess(box);
    if (!assess(sibling)) {
      return isOpen;
    }
    if (!isOpen || sibling.precedes(box)) {
      Box better = sibling;
      sibling = box;
      box = better;
    }
    if (isOpen) {
      queue.add(sibling);
    }
    return true;
  }

  /** Bounds a box, notes it if it is the best point so far, and returns whether to split it. */
  private boolean assess(Box part) {
    meter.tick();
    boolean wasPoint = part.firstOpenAxis() == part.axes();
    part.axisToSplit = NO_REQUEST;
    part.isEmpty = false;
    part.cutoff = hasBest ? best.bound : Long.MAX_VALUE;
    part.bound = Math.max(part.bound, objective.bound(part));
    if (part.isEmpty || !mayImprove(part)) {
      return false;
    }
    if (wasPoint) {
      best.copyFrom(part);
      hasBest = true;
      return false;
    }
    int axis = part.axisToSplit == NO_REQUEST ? part.widestAxis() : part.axisToSplit;
    part.axisToSplit = part.low(axis) < part.high(axis) ? axis : part.firstOpenAxis();
    // A box that was narrowed to a point has yet to be asked for that point's own score.
    return part.axisToSplit < part.axes() || assess(part);
  }

  private boolean mayImprove(Box part) {
    return !hasBest || part.precedes(best);
  }
}
