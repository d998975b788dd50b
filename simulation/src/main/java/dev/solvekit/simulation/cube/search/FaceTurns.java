package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.Arrays;

/** The face turns, numbered from 0: U, U2, U', R, R2, R' and so on through F, D, L and B. */
final class FaceTurns {
  static final int COUNT = 18;

  /** Stands for the turn before the first, which anything may follow. */
  static final int NONE = COUNT;

  // Sets of turns; from the right, each group is a face: U, R, F, D, L, B.
  static final int ALL = 0b111_111_111_111_111_111;
  static final int PHASE_TWO = 0b010_010_111_010_010_111;
  static final int CLOCKWISE = 0b001_001_001_001_001_001;
  static final int UP_RIGHT_FRONT = 0b000_000_000_111_111_111;

  private static final byte[][] PLACEMENTS = new byte[COUNT][];
  private static final int[] SUCCESSORS = new int[COUNT + 1];

  static {
    for (int turn = 0; turn < COUNT; turn++) {
      PLACEMENTS[turn] = Cubies.ofMove(MoveCode.faceTurn(turn));
      int face = turn / 3;
      SUCCESSORS[turn] = ALL & ~ofFace(face) & ~ofFace(face % 3);
    }
    SUCCESSORS[NONE] = ALL;
  }

  private FaceTurns() {}

  private static int ofFace(int face) {
    return 0b111 << (3 * face);
  }

  static byte[] placement(int turn) {
    return PLACEMENTS[turn];
  }

  /** Returns the turn that has {@code placement}. */
  static int numberOf(byte[] placement) {
    int turn = 0;
    while (!Arrays.equals(PLACEMENTS[turn], placement)) {
      turn++;
    }
    return turn;
  }

  /**
   * Returns the turns worth trying after {@code turn}: none of its own face, and as opposite faces
   * commute, no U after D, R after L or F after B.
   */
  static int after(int turn) {
    return SUCCESSORS[turn];
  }

  static int inverse(int turn) {
    return turn + 2 - 2 * (turn % 3);
  }

  /** Returns the half turn of the same face. */
  static int doubled(int turn) {
    return turn - turn % 3 + 1;
  }

  /** Returns the lowest turn of a set that is not empty. */
  static int first(int turns) {
    return Integer.numberOfTrailingZeros(turns);
  }

  static int withoutFirst(int turns) {
    return turns & (turns - 1);
  }
}
