package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.Arrays;

/**
 * The sixteen symmetries. The bits of a symmetry's number say which of these it is made of: 1 a
 * half turn about the vertical, 2 a half turn that swaps U and D, 4 the mirror, 8 a quarter turn
 * about the vertical.
 */
final class Symmetries {
  static final int BITS = 4;
  static final int COUNT = 1 << BITS;
  static final int MASK = COUNT - 1;

  /**
   * The first symmetry that takes F and B to R and L. Only those below it can be applied to the
   * flip alone, since an edge's orientation is defined by F and B.
   */
  static final int QUARTER_TURN = 8;

  private static final byte[][] PLACEMENTS = new byte[COUNT][];
  private static final byte[][] INVERSES = new byte[COUNT][];
  private static final byte[] PRODUCTS = new byte[COUNT * COUNT];
  private static final byte[] TURNS = new byte[COUNT * FaceTurns.COUNT];

  static {
    byte[][] generators = {
      Cubies.ofMove(MoveCode.rotation(0, 2)),
      Cubies.ofMove(MoveCode.rotation(2, 2)),
      Cubies.mirror(),
      Cubies.ofMove(MoveCode.rotation(0, 1))
    };
    for (int symmetry = 0; symmetry < COUNT; symmetry++) {
      PLACEMENTS[symmetry] = symmetry == 0
          ? Cubies.solved()
          : Cubies.product(
              PLACEMENTS[symmetry & (symmetry - 1)],
              generators[Integer.numberOfTrailingZeros(symmetry)]);
      INVERSES[symmetry] = Cubies.inverse(PLACEMENTS[symmetry]);
    }
    for (int symmetry = 0; symmetry < COUNT; symmetry++) {
      tabulate(symmetry);
    }
  }

  private Symmetries() {}

  private static void tabulate(int symmetry) {
    for (int second = 0; second < COUNT; second++) {
      byte[] product = Cubies.product(PLACEMENTS[symmetry], PLACEMENTS[second]);
      while (!Arrays.equals(PLACEMENTS[PRODUCTS[symmetry * COUNT + second]], product)) {
        PRODUCTS[symmetry * COUNT + second]++;
      }
    }
    for (int turn = 0; turn < FaceTurns.COUNT; turn++) {
      byte[] seen = apply(symmetry, FaceTurns.placement(turn), new byte[Cubies.SPOTS]);
      TURNS[symmetry * FaceTurns.COUNT + turn] = (byte) FaceTurns.numberOf(seen);
    }
  }

  /** Fills {@code seen} with a whole {@code placement} as it looks through {@code symmetry}. */
  static byte[] apply(int symmetry, byte[] placement, byte[] seen) {
    byte[] there = PLACEMENTS[symmetry];
    byte[] back = INVERSES[symmetry];
    for (int spot = 0; spot < seen.length; spot++) {
      seen[spot] = there[placement[back[spot]]];
    }
    return seen;
  }

  /** Returns whether {@code placement} looks like {@code other} through {@code symmetry}. */
  static boolean matches(int symmetry, byte[] placement, byte[] other) {
    for (int spot = 0; spot < Cubies.SLOTS; spot++) {
      if (PLACEMENTS[symmetry][placement[INVERSES[symmetry][spot]]] != other[spot]) {
        return false;
      }
    }
    return true;
  }

  /** Returns {@code turn} as it looks through {@code symmetry}. */
  static int apply(int symmetry, int turn) {
    return TURNS[symmetry * FaceTurns.COUNT + turn];
  }

  static int product(int first, int second) {
    return PRODUCTS[first * COUNT + second];
  }

  static int inverse(int symmetry) {
    // Four times any symmetry is none, so three times undoes it.
    return product(symmetry, product(symmetry, symmetry));
  }
}
