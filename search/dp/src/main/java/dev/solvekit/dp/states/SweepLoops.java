package dev.solvekit.dp.states;

import dev.solvekit.dp.DpView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Picks the loop that sweeps the next states: at first one of three stand-ins, which all
 * recurrences share, and then the recurrence's own copy.
 *
 * <p>That spares a short sweep the copy, and keeps a long one fast. HotSpot compiles a recurrence
 * by itself before it compiles the loop, and will not inline a method whose code has passed 2,500
 * bytes ({@code InlineSmallCode}), which three inlined reads are enough for. But a call that has
 * met three classes of view is not inlined, so the recurrence stays small. In its own loop the
 * view's class is known for certain, and everything is inlined after all.
 */
final class SweepLoops<L extends StateCursor> {
  /** The stand-ins are copies for these classes, which no callback has. */
  private static final List<Object> STAND_INS = List.of(0, 0L, "");

  private static final int STATES_PER_TURN = 128;
  private static final int WARM_UP_STATES = 1 << 16;

  /** The first slice often reads nothing, so it takes this many of its states to count as one. */
  private static final int FIRST_SLICE_DISCOUNT = 16;

  /** How many states each class of recurrence has had worked out by stand-ins. */
  private static final ClassValue<AtomicLong> WARMED = new ClassValue<>() {
    @Override
    protected AtomicLong computeValue(Class<?> recurrence) {
      return new AtomicLong();
    }
  };

  /** Shared, so that sweeps of a single turn still meet all three. */
  private static final AtomicInteger TURNS = new AtomicInteger();

  /** Never made. Without a second class for each view, HotSpot would know which one to inline. */
  private abstract static class OtherView
      implements DpView.Options, DpView.OfDouble, DpView.Option, DpView.Next {}

  @SuppressWarnings("unused") // Loads the class.
  private static final Class<?> OTHER_VIEW = OtherView.class;

  private final StateProblem problem;
  private final Function<Object, L> copyFor;
  private final AtomicLong warmed;
  private final Map<Object, L> standIns = new HashMap<>();
  private @Nullable L own;

  /** Takes what makes a loop of the copy for an object's class. */
  SweepLoops(StateProblem problem, Function<Object, L> copyFor) {
    this.problem = problem;
    this.copyFor = copyFor;
    this.warmed = WARMED.get(problem.callback().getClass());
  }

  /** Returns the most states that the {@link #next} loop should take. */
  int mostStates() {
    return warmed.get() < WARM_UP_STATES ? STATES_PER_TURN : Integer.MAX_VALUE;
  }

  /** Returns the loop for so many states from a rank. */
  L next(long rank, int states) {
    if (warmed.get() >= WARM_UP_STATES) {
      own = own == null ? copyFor.apply(problem.callback()) : own;
      return own;
    }
    boolean isFirstSlice = rank < problem.order().ranking.stride(0);
    warmed.addAndGet(isFirstSlice ? states / FIRST_SLICE_DISCOUNT : states);
    int turn = Math.floorMod(TURNS.incrementAndGet(), STAND_INS.size());
    return standIns.computeIfAbsent(STAND_INS.get(turn), copyFor);
  }
}
