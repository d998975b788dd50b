package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cube.model.Cubies;
import java.util.Arrays;

/**
 * Lists the ways through phase one that have an exact length. Not thread-safe.
 *
 * <p>A way may begin with <i>pre-moves</i>, which are made before the scramble. If S solves the
 * cube "P, then the scramble", then "S, then P" solves the scramble alone:
 *
 * <pre>
 *   a solution:   | turns of phase one | phase two | pre-moves |
 * </pre>
 *
 * So the same number of turns outside phase two gives several times as many ways.
 */
final class PhaseOne {
  /** Takes each way that is found. */
  interface Listener {
    /** Takes the leading spots of the cube at the way's end, and returns true to stop. */
    boolean reached(byte[] placement, int lastTurn);
  }

  /** A way ends, and its pre-moves begin, with a turn that phase two could not have made. */
  private static final int BORDER_TURNS = FaceTurns.ALL & ~FaceTurns.PHASE_TWO;

  /** A cube that is through phase one needs this many turns to leave that state and come back. */
  static final int SHORTEST_DETOUR = 5;

  private final PhasePath path;
  private final Meter meter;
  private final Listener listener;

  private final int[] turns;
  private int turnCount;

  /** In the order of the solution. They are chosen from the last to the first. */
  private final int[] preMoves;

  private int preMoveCount;

  /** By the number of pre-moves still to choose, the whole cube. */
  private final byte[][] starts;

  /** By depth, the leading spots; worked out only when a way is found, and good up to a depth. */
  private final byte[][] placements;

  private int placedDepth;
  private final byte[] variant = new byte[Cubies.SLOTS];

  PhaseOne(PruningTable[] tables, int maxLength, Meter meter, Listener listener) {
    this.path = new PhasePath(tables, maxLength);
    this.meter = meter;
    this.listener = listener;
    this.turns = new int[maxLength];
    this.preMoves = new int[maxLength];
    this.starts = new byte[maxLength + 1][Cubies.SPOTS];
    this.placements = new byte[maxLength + 1][Cubies.SLOTS];
  }

  boolean isWithin(byte[] cube, int limit) {
    return path.startWithin(cube, limit);
  }

  /** Lists the ways of so many turns and pre-moves, and returns whether the listener stopped it. */
  boolean list(AxisView view, int turnCount, int preMoveCount) {
    this.turnCount = turnCount;
    this.preMoveCount = preMoveCount;
    System.arraycopy(view.placement, 0, starts[preMoveCount], 0, Cubies.SPOTS);
    return choosePreMoves(preMoveCount, view.firstTurns);
  }

  private boolean choosePreMoves(int left, int allowed) {
    meter.tick();
    if (left == 0) {
      placements[0] = starts[0];
      placedDepth = 0;
      return path.startWithin(starts[0], turnCount)
          && search(0, preMoveCount == 0 ? allowed : FaceTurns.ALL);
    }
    // R and R' as the first pre-move have the same ways, so one search serves both.
    int choices = allowed & (left == 1 ? BORDER_TURNS & FaceTurns.CLOCKWISE : FaceTurns.ALL);
    for (; choices != 0; choices = FaceTurns.withoutFirst(choices)) {
      int turn = FaceTurns.first(choices);
      preMoves[left - 1] = turn;
      Cubies.multiply(FaceTurns.placement(turn), starts[left], starts[left - 1]);
      if (choosePreMoves(left - 1, FaceTurns.after(turn))) {
        return true;
      }
    }
    return false;
  }

  private boolean search(int depth, int allowed) {
    int left = turnCount - depth;
    if (left == 0) {
      return report(depth == 0 ? FaceTurns.NONE : turns[depth - 1]);
    }
    if (left < SHORTEST_DETOUR && path.isFinished(depth)) {
      return false;
    }
    meter.tick();
    int choices = allowed & (left == 1 ? BORDER_TURNS : FaceTurns.ALL);
    choices = path.turnsWithin(depth, choices, left - 1);
    for (; choices != 0; choices = FaceTurns.withoutFirst(choices)) {
      turns[depth] = FaceTurns.first(choices);
      placedDepth = Math.min(placedDepth, depth);
      path.step(depth, turns[depth]);
      if (search(depth + 1, FaceTurns.after(turns[depth]))) {
        return true;
      }
    }
    return false;
  }

  private boolean report(int lastTurn) {
    for (; placedDepth < turnCount; placedDepth++) {
      Cubies.multiply(
          placements[placedDepth],
          FaceTurns.placement(turns[placedDepth]),
          placements[placedDepth + 1]);
    }
    byte[] placement = placements[turnCount];
    if (listener.reached(placement, lastTurn)) {
      return true;
    }
    if (preMoveCount == 0) {
      return false;
    }
    // A half turn keeps leading spots leading, so it can go in front of a partial placement.
    Cubies.multiply(FaceTurns.placement(FaceTurns.doubled(preMoves[0])), placement, variant);
    preMoves[0] = FaceTurns.inverse(preMoves[0]);
    boolean stop = listener.reached(variant, lastTurn);
    preMoves[0] = FaceTurns.inverse(preMoves[0]);
    return stop;
  }

  /** Returns the whole solution that the way being reported makes with {@code phaseTwo}. */
  int[] around(int[] phaseTwo) {
    int[] solution = Arrays.copyOf(turns, turnCount + phaseTwo.length + preMoveCount);
    System.arraycopy(phaseTwo, 0, solution, turnCount, phaseTwo.length);
    System.arraycopy(preMoves, 0, solution, turnCount + phaseTwo.length, preMoveCount);
    return solution;
  }
}
