package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Cubies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The values of a coordinate, sorted into classes that differ only by symmetry. Each class has one
 * representative, so a value is written as a <i>member</i>:
 *
 * <pre>
 *   bits   31-4    3-0
 *          class   the symmetry through which the value looks like the representative
 * </pre>
 *
 * Immutable.
 */
final class SymMoveTable {
  private static final int UNKNOWN = -1;

  final Coordinate coordinate;

  /** By value. */
  private final int[] members;

  /** By class and turn, the member that the representative becomes. */
  private final int[] afterTurn;

  /** By class, the set of symmetries that leave the representative's value as it is. */
  private final int[] ownSymmetries;

  /**
   * Finds the classes by turning a solved cube. It uses the first {@code symmetries}, which must
   * form a group.
   */
  SymMoveTable(Coordinate coordinate, int symmetries) {
    this.coordinate = coordinate;
    members = new int[coordinate.size];
    Arrays.fill(members, UNKNOWN);
    List<Representative> found = new ArrayList<>();
    found.add(newClass(0, Cubies.solved(), symmetries));
    for (int number = 0; number < found.size(); number++) {
      tryTurns(found.get(number), found, symmetries);
    }
    afterTurn = new int[found.size() * FaceTurns.COUNT];
    ownSymmetries = new int[found.size()];
    for (int number = 0; number < found.size(); number++) {
      System.arraycopy(
          found.get(number).afterTurn, 0, afterTurn, number * FaceTurns.COUNT, FaceTurns.COUNT);
      ownSymmetries[number] = found.get(number).ownSymmetries;
    }
  }

  private void tryTurns(Representative from, List<Representative> found, int symmetries) {
    byte[] scratch = coordinate.newPlacement();
    for (int turns = coordinate.turns; turns != 0; turns = FaceTurns.withoutFirst(turns)) {
      byte[] turn = FaceTurns.placement(FaceTurns.first(turns));
      int value = coordinate.of(Cubies.multiply(from.placement, turn, scratch));
      if (members[value] == UNKNOWN) {
        found.add(newClass(found.size(), Cubies.product(from.placement, turn), symmetries));
      }
      from.afterTurn[FaceTurns.first(turns)] = members[value];
    }
  }

  private Representative newClass(int number, byte[] placement, int symmetries) {
    Representative representative = new Representative(placement);
    byte[] scratch = coordinate.newPlacement();
    int ownValue = coordinate.of(placement);
    members[ownValue] = number << Symmetries.BITS;
    for (int symmetry = 1; symmetry < symmetries; symmetry++) {
      int value = coordinate.of(Symmetries.apply(symmetry, placement, scratch));
      if (value == ownValue) {
        representative.ownSymmetries |= 1 << symmetry;
      } else {
        members[value] = number << Symmetries.BITS | Symmetries.inverse(symmetry);
      }
    }
    return representative;
  }

  static int classOf(int member) {
    return member >>> Symmetries.BITS;
  }

  static int symmetryOf(int member) {
    return member & Symmetries.MASK;
  }

  int classCount() {
    return ownSymmetries.length;
  }

  int memberOf(byte[] placement) {
    return members[coordinate.of(placement)];
  }

  int after(int classNumber, int turn) {
    return afterTurn[classNumber * FaceTurns.COUNT + turn];
  }

  /** Returns the symmetries, the identity aside, that leave the representative as it is. */
  int ownSymmetries(int classNumber) {
    return ownSymmetries[classNumber];
  }

  /** A class while the table is being built. */
  private static final class Representative {
    final byte[] placement;
    final int[] afterTurn = new int[FaceTurns.COUNT];
    int ownSymmetries;

    Representative(byte[] placement) {
      this.placement = placement;
    }
  }
}
