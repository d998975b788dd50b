package dev.solvekit.geometry.boxes;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;

/**
 * One run of a {@link BoxSearch}. It always halves the box that {@linkplain Box#precedes precedes}
 * all others, so once the best point precedes them too, no point is better or equal and earlier.
 *
 * <p>That order alone would reach its first point only at the very end. So now and then the search
 * <i>dives</i>: it follows the better half all the way down, for something to show if it is
 * stopped.
 */
final class BestFirst {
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

  BestFirst(int[] low, int[] high, BoxSearch.Objective objective, Meter meter) {
    this.objective = objective;
    this.meter = meter;
    this.queue = new BoxQueue(low.length, meter.memory());
    this.best = new Box(low, high);
    this.box = new Box(low, high);
    this.sibling = new Box(low, high);
  }

  Outcome<BoxSearch.Minimum> run() {
    try {
      search();
      return hasBest ? Outcome.solved(minimum()) : Outcome.impossible();
    } catch (LimitReached limit) {
      Outcome.Stopped<BoxSearch.Minimum> stopped = Outcome.stopped(limit.reason());
      stopped = proven == Long.MIN_VALUE ? stopped : stopped.withLowerBound(proven);
      return hasBest ? stopped.withBest(minimum()) : stopped;
    }
  }

  private BoxSearch.Minimum minimum() {
    return new BoxSearch.Minimum(best.low, best.bound);
  }

  private void search() {
    box.bound = Long.MIN_VALUE;
    if (!box.isEmpty() && assess(box)) {
      proven = box.bound;
      queue.add(box);
    }
    for (long splits = 1; !queue.isEmpty(); splits++) {
      queue.removeFirstInto(box);
      if (!mayImprove(box)) {
        return;
      }
      proven = box.bound;
      boolean isOpen = split();
      while (isOpen && splits % SPLITS_BETWEEN_DIVES == 0) {
        isOpen = split();
      }
      if (isOpen) {
        queue.add(box);
      }
    }
  }

  /** Halves the box, keeps the better half in its place, and returns whether that is still open. */
  private boolean split() {
    int axis = box.axisToSplit;
    int middle = (int) (((long) box.low[axis] + box.high[axis]) >> 1);
    sibling.copyFrom(box);
    box.high[axis] = middle;
    sibling.low[axis] = middle + 1;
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
    boolean wasPoint = part.firstOpenAxis() == part.low.length;
    part.axisToSplit = NO_REQUEST;
    part.bound = Math.max(part.bound, objective.bound(part));
    if (part.isEmpty() || !mayImprove(part)) {
      return false;
    }
    if (wasPoint) {
      best.copyFrom(part);
      hasBest = true;
      return false;
    }
    int axis = part.axisToSplit == NO_REQUEST ? part.widestAxis() : part.axisToSplit;
    part.axisToSplit = part.low[axis] < part.high[axis] ? axis : part.firstOpenAxis();
    // A box that was narrowed to a point has yet to be asked for that point's own score.
    return part.axisToSplit < part.low.length || assess(part);
  }

  private boolean mayImprove(Box part) {
    return !hasBest || part.precedes(best);
  }
}
