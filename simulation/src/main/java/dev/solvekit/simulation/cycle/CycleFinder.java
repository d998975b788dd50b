package dev.solvekit.simulation.cycle;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import java.util.function.UnaryOperator;

/**
 * One pass through a run, which notices a cycle by Brent's method (R. P. Brent, "An improved Monte
 * Carlo factorization algorithm", 1980). It keeps a copy of one earlier state, the mark, and moves
 * the mark up each time the number of turns has doubled. Once the mark is on the cycle and stays
 * for a whole lap, the run meets it. A turn costs one comparison of states.
 */
public final class CycleFinder<S> {
  private final UnaryOperator<S> play;
  private final UnaryOperator<S> copy;
  private final Meter meter;
  private S state;
  private long turn;
  private S mark;
  private long markTurn;

  /** {@code play} may change the state that it is given; {@code start} itself is never changed. */
  public CycleFinder(S start, UnaryOperator<S> play, UnaryOperator<S> copy, Meter meter) {
    this.play = play;
    this.copy = copy;
    this.meter = meter;
    this.state = start;
    this.mark = start;
  }

  /** Returns the live state, which the next turn may change. */
  public S state() {
    return state;
  }

  /** Returns the state for the caller to keep. No turn may be played afterwards. */
  public S finalState() {
    return turn == 0 ? copy.apply(state) : state;
  }

  public long turn() {
    return turn;
  }

  /** Plays a turn, or stops the run if turn {@code cap} has been played. */
  public void advance(long cap) {
    if (turn == cap) {
      throw new LimitReached(StopReason.CAP);
    }
    meter.tick();
    // The start is copied only now, so that the budget is looked at first.
    state = play.apply(turn == 0 ? copy.apply(state) : state);
    turn++;
  }

  /** Plays {@code turns} turns, whatever the cap. */
  public void skip(long turns) {
    for (long played = 0; played < turns; played++) {
      advance(Long.MAX_VALUE);
    }
  }

  /** Plays a turn, and returns whether that has closed a lap of {@link #lap} turns. */
  public boolean advanceAndRepeats(long cap) {
    advance(cap);
    if (state.equals(mark)) {
      return true;
    }
    if (lap() > markTurn) {
      mark = copy.apply(state);
      markTurn = turn;
    }
    return false;
  }

  /** Returns the turns since the mark. */
  public long lap() {
    return turn - markTurn;
  }
}
