package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cube.model.Pieces;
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
  private static final int BORDER_TURNS = Turns.ALL & ~Turns.PHASE_TWO;

  /** A cube that is through phase one needs this many turns to leave that state and come back. */
  static final int SHORTEST_DETOUR = 5;

  private final Descent descent;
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
  private final byte[] variant = new byte[Pieces.SLOTS];

  PhaseOne(PruningTable[] tables, int maxLength, Meter meter, Listener listener) {
    this.descent = new Descent(tables, maxLength);
    this.meter = meter;
    this.listener = listener;
    this.turns = new int[maxLength];
    this.preMoves = new int[maxLength];
    this.starts = new byte[maxLength + 1][Pieces.SPOTS];
    this.placements = new byte[maxLength + 1][Pieces.SLOTS];
  }

  boolean isWithin(byte[] cube, int limit) {
    return descent.startWithin(cube, limit);
  }

  /** Lists the ways of so many turns and pre-moves, and returns whether the listener stopped it. */
  boolean list(View view, int turnCount, int preMoveCount) {
    this.turnCount = turnCount;
    this.preMoveCount = preMoveCount;
    System.arraycopy(view.placement, 0, starts[preMoveCount], 0, Pieces.SPOTS);
    return choosePreMoves(preMoveCount, view.firstTurns);
  }

  private boolean choosePreMoves(int left, int allowed) {
    meter.tick();
    if (left == 0) {
      placements[0] = starts[0];
      placedDepth = 0;
      return descent.startWithin(starts[0], turnCount)
          && search(0, preMoveCount == 0 ? allowed : Turns.ALL);
    }
    // R and R' as the first pre-move have the same ways, so one search serves both.
    int choices = allowed & (left == 1 ? BORDER_TURNS & Turns.CLOCKWISE : Turns.ALL);
    for (; choices != 0; choices = Turns.withoutFirst(choices)) {
      int turn = Turns.first(choices);
      preMoves[left - 1] = turn;
      Pieces.multiply(Turns.placement(turn), starts[left], starts[left - 1]);
      if (choosePreMoves(left - 1, Turns.after(turn))) {
        return true;
      }
    }
    return false;
  }

  private boolean search(int depth, int allowed) {
    int left = turnCount - depth;
    if (left == 0) {
      return report(depth == 0 ? Turns.NONE : turns[depth - 1]);
    }
    if (left < SHORTEST_DETOUR && descent.isFinished(depth)) {
      return false;
    }
    meter.tick();
    int choices = allowed & (left == 1 ? BORDER_TURNS : Turns.ALL);
    choices = descent.turnsWithin(depth, choices, left - 1);
    for (; choices != 0; choices = Turns.withoutFirst(choices)) {
      turns[depth] = Turns.first(choices);
      placedDepth = Math.min(placedDepth, depth);
      descent.step(depth, turns[depth]);
      if (search(depth + 1, Turns.after(turns[depth]))) {
        return true;
      }
    }
    return false;
  }

  private boolean report(int lastTurn) {
    for (; placedDepth < turnCount; placedDepth++) {
      Pieces.multiply(
          placements[placedDepth],
          Turns.placement(turns[placedDepth]),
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
    Pieces.multiply(Turns.placement(Turns.doubled(preMoves[0])), placement, variant);
    preMoves[0] = Turns.inverse(preMoves[0]);
    boolean stop = listener.reached(variant, lastTurn);
    preMoves[0] = Turns.inverse(preMoves[0]);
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
