package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.ArrayList;
import java.util.List;

/**
 * One of six ways to pose the same problem: with any of the three axes upright, and as it is or
 * inverted. Each has its own short ways through phase one.
 */
final class AxisView {
  private static final int COUNT = 6;

  /** The rotations that stand each axis upright. */
  private static final byte[][] ROTATIONS = {
    Cubies.solved(), Cubies.ofMove(MoveCode.rotation(1, 1)), Cubies.ofMove(MoveCode.rotation(2, 1))
  };

  /** By axis and turn in the view, the turn on the cube itself. */
  private static final int[][] REAL_TURNS = new int[ROTATIONS.length][FaceTurns.COUNT];

  static {
    for (int axis = 0; axis < ROTATIONS.length; axis++) {
      for (int turn = 0; turn < FaceTurns.COUNT; turn++) {
        REAL_TURNS[axis][FaceTurns.numberOf(rotated(FaceTurns.placement(turn), axis))] = turn;
      }
    }
  }

  final byte[] placement;

  /** The turns to begin with. On a symmetric cube the others lead to mirror images of the same. */
  final int firstTurns;

  /** How many pieces phase one has to orient or bring into the slice. */
  final int disorder;

  private final int axis;
  private final boolean inverted;

  private AxisView(byte[] cube, int number) {
    axis = number / 2;
    inverted = number % 2 == 1;
    placement = rotated(inverted ? Cubies.inverse(cube) : cube, axis);
    firstTurns = distinctTurns(placement);
    disorder = disorderOf(placement);
  }

  /**
   * Returns the views that differ by more than a symmetry. The first has the most disorder, and so
   * as a rule the fewest short ways through phase one: it is the quickest to search to the end.
   */
  static List<AxisView> allOf(byte[] cube) {
    List<AxisView> views = new ArrayList<>();
    for (int number = 0; number < COUNT; number++) {
      AxisView view = new AxisView(cube, number);
      if (!view.isLikeAny(views)) {
        views.add(
            views.isEmpty() || view.disorder > views.get(0).disorder ? 0 : views.size(), view);
      }
    }
    return views;
  }

  private boolean isLikeAny(List<AxisView> others) {
    for (AxisView other : others) {
      for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
        if (Symmetries.matches(symmetry, placement, other.placement)) {
          return true;
        }
      }
    }
    return false;
  }

  private static int disorderOf(byte[] placement) {
    int disorder = 0;
    for (int piece = 0; piece < Cubies.SLOTS; piece++) {
      // Any spot but a leading one has a number past the slots.
      int first = piece < Cubies.FIRST_SLICE_EDGE ? 0 : Cubies.FIRST_SLICE_EDGE;
      disorder += placement[piece] < first || placement[piece] >= Cubies.SLOTS ? 1 : 0;
    }
    return disorder;
  }

  /** Leaves out each turn that one of the cube's own symmetries takes to a lower one. */
  private static int distinctTurns(byte[] placement) {
    int turns = FaceTurns.ALL;
    for (int symmetry = 1; symmetry < Symmetries.COUNT; symmetry++) {
      if (Symmetries.matches(symmetry, placement, placement)) {
        for (int turn = 0; turn < FaceTurns.COUNT; turn++) {
          turns &= Symmetries.apply(symmetry, turn) < turn ? ~(1 << turn) : FaceTurns.ALL;
        }
      }
    }
    return turns;
  }

  private static byte[] rotated(byte[] placement, int axis) {
    byte[] rotation = ROTATIONS[axis];
    return Cubies.product(Cubies.product(Cubies.inverse(rotation), placement), rotation);
  }

  /** Translates a solution of this view into {@link MoveCode}s that solve the cube itself. */
  int[] toMoves(int[] turns) {
    int[] moves = new int[turns.length];
    for (int i = 0; i < turns.length; i++) {
      int turn = inverted ? FaceTurns.inverse(turns[turns.length - 1 - i]) : turns[i];
      moves[i] = MoveCode.faceTurn(REAL_TURNS[axis][turn]);
    }
    return moves;
  }
}
