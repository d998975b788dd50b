package dev.solvekit.dp.states;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpView;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gives the first states of a recurrence to three stand-ins: copies of a loop that all recurrences
 * share. That spares a small table a copy of its own, and keeps a large one fast.
 *
 * <p>HotSpot compiles a recurrence by itself before it compiles the loop, and will not inline a
 * method whose code has passed 2,500 bytes ({@code InlineSmallCode}), which a few inlined reads are
 * enough for. But a call that has met three classes of view is not inlined, so the recurrence stays
 * small. In its own loop the view's class is known for certain, and everything is inlined after
 * all.
 *
 * <p>A busy JIT begins a profile late. So for a while the stand-ins keep a share of a sweep, which
 * is more than the tenth below which HotSpot would inline the commonest class regardless.
 */
final class WarmUp {
  static final int STATES_PER_TURN = 128;

  private static final int STATES = 1 << 16;

  // After those, the stand-ins take one state for so many others, until they have had the most.
  private static final long OTHERS_PER_STATE = 6;
  private static final int MOST_STATES = 1 << 19;

  /** The stand-ins are copies for these classes, which no callback has. */
  private static final List<Object> STAND_INS = List.of(0, 0L, "");

  /** How many states each class of recurrence has had worked out by stand-ins. */
  private static final ClassValue<AtomicLong> WARMED = new ClassValue<>() {
    @Override
    protected AtomicLong computeValue(Class<?> recurrence) {
      return new AtomicLong();
    }
  };

  /** Shared, so that tables of a single turn still meet all three. */
  private static final AtomicInteger TURNS = new AtomicInteger();

  /** Never made. Without a second class for each view, HotSpot would know which one to inline. */
  private abstract static class OtherView implements DpView.Options, DpView.OfDouble, DpView.Next {}

  @SuppressWarnings("unused") // Loads the class.
  private static final Class<?> OTHER_VIEW = OtherView.class;

  private final AtomicLong warmed;

  /** The states of own loops for which the stand-ins have yet to take their share. */
  private long owed;

  WarmUp(Object callback) {
    warmed = WARMED.get(callback.getClass());
  }

  boolean isOver() {
    return warmed.get() >= STATES;
  }

  /** Counts so many states that the recurrence's own loops have had. */
  void countOwn(int states) {
    owed += states;
  }

  /** Returns whether the next states of a sweep are a stand-in's. */
  boolean wantsTurn() {
    long states = warmed.get();
    return states < STATES || (states < MOST_STATES && owed >= OTHERS_PER_STATE * STATES_PER_TURN);
  }

  /** Counts so many states, and returns the stand-in whose turn it is. */
  <L> L standIn(LoopCopies<L> copies, int states) {
    warmed.addAndGet(states);
    owed = Math.max(0, owed - OTHERS_PER_STATE * states);
    return copies.ownFor(STAND_INS.get(Math.floorMod(TURNS.incrementAndGet(), STAND_INS.size())));
  }
}
