package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of the two-phase method (H. Kociemba, "Close to God's algorithm", 1992). It tries ever
 * longer ways through phase one, and for each asks whether phase two can finish in the turns that
 * are left. Every solution splits into the two phases, so given time this finds a shortest.
 *
 * <p>The order of the search does not depend on the tables, so neither does the answer.
 */
final class TwoPhaseSearch implements PhaseOne.Listener {
  /** A cube that is this near to solved always gets a shortest solution. */
  private static final int ALWAYS_SHORTEST = 6;

  /**
   * So does one this near, unless it is through phase one in every view: then the proof is slow.
   */
  private static final int USUALLY_SHORTEST = 8;

  /** With fewer turns than this after them, pre-moves seldom lead to a way at all. */
  private static final int TURNS_AFTER_PRE_MOVES = 8;

  /**
   * With less room than this for phase two, the search is about to run dry. One view proves as much
   * as six, and sooner.
   */
  private static final int ROOM_FOR_VARIETY = 4;

  /** Longer ways through phase two are tried only when there is nothing else. */
  private final int usualPhaseTwo;

  private final Meter meter;
  private final List<AxisView> views;
  private final PhaseOne phaseOne;
  private final PhaseTwo phaseTwo;

  // What is sought.
  private int maxLength;
  private boolean keepsShortening;
  private int maxPhaseTwo;

  // What is being tried.
  private AxisView view;
  private int phaseOneLength;

  // What is known.
  private int @Nullable [] best;
  private int lowerBound;

  TwoPhaseSearch(TwoPhaseTables tables, byte[] cube, int usualPhaseTwo, Meter meter) {
    this.usualPhaseTwo = usualPhaseTwo;
    this.meter = meter;
    views = AxisView.allOf(cube);
    view = views.get(0);
    phaseOne = new PhaseOne(tables.phaseOne, CubeKernel.MAX_LENGTH, meter, this);
    phaseTwo = new PhaseTwo(tables.phaseTwo, meter);
  }

  /** See {@link CubeKernel#solve}. */
  Outcome<int[]> run(int cap, boolean shortest) {
    return Meter.untilStopped(() -> search(cap, shortest), this::stopped);
  }

  private Outcome<int[]> search(int cap, boolean shortest) {
    int near = Math.min(cap, views.get(0).disorder == 0 ? ALWAYS_SHORTEST : USUALLY_SHORTEST);
    meter.check();
    if (mightBeWithin(near)) {
      seek(near, /* shortest= */ true);
    }
    if (best == null) {
      lowerBound = near + 1;
      seek(cap, shortest);
    }
    return best != null
        ? Outcome.solved(best)
        : Outcome.<int[]>stopped(StopReason.CAP).withLowerBound(cap + 1L);
  }

  private Outcome<int[]> stopped(StopReason reason) {
    Outcome.Stopped<int[]> stopped = Outcome.<int[]>stopped(reason).withLowerBound(lowerBound);
    return best == null ? stopped : stopped.withBest(best);
  }

  private boolean mightBeWithin(int length) {
    for (AxisView each : views) {
      if (!phaseOne.isWithin(each.placement, length)) {
        return false;
      }
    }
    return true;
  }

  private void seek(int length, boolean shortest) {
    maxLength = length;
    keepsShortening = shortest;
    maxPhaseTwo = usualPhaseTwo;
    for (phaseOneLength = 0; phaseOneLength <= maxLength; phaseOneLength++) {
      if (tryEveryView()) {
        return;
      }
      lowerBound = Math.max(lowerBound, Math.min(phaseOneLength, usualPhaseTwo) + 1);
    }
    // Only solutions with a long phase two can have been missed.
    view = views.get(0);
    maxPhaseTwo = PhaseTwo.LONGEST;
    for (phaseOneLength = 0; phaseOneLength + usualPhaseTwo < maxLength; phaseOneLength++) {
      if (phaseOne.list(view, phaseOneLength, 0)) {
        return;
      }
    }
  }

  /** Returns whether the search is over. */
  private boolean tryEveryView() {
    int maxPreMoves = Math.max(0, phaseOneLength - TURNS_AFTER_PRE_MOVES);
    for (int preMoves = 0; preMoves <= maxPreMoves; preMoves++) {
      for (AxisView each : views) {
        view = each;
        if (phaseOne.list(each, phaseOneLength - preMoves, preMoves)) {
          return true;
        }
        if (maxLength - phaseOneLength < ROOM_FOR_VARIETY) {
          return false;
        }
      }
    }
    return false;
  }

  /** Tries to finish one way through phase one, and returns whether the search is over. */
  @Override
  public boolean reached(byte[] placement, int lastTurn) {
    if (!phaseTwo.solve(placement, lastTurn, Math.min(maxPhaseTwo, maxLength - phaseOneLength))) {
      return false;
    }
    best = MoveCode.simplify(view.toMoves(phaseOne.around(phaseTwo.solution())));
    maxLength = best.length - 1;
    return !keepsShortening || maxLength < lowerBound;
  }
}
