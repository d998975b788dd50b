package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Cubies;
import java.util.ArrayList;
import java.util.List;

/** What each turn and each symmetry makes of each value of a coordinate. Immutable. */
final class RawMoveTable {
  final Coordinate coordinate;
  private final char[] afterTurn;
  private final char[] throughSymmetry;

  /** The turns that are no repeat of another of the coordinate's turns. */
  private final int basicTurns;

  /**
   * Finds a placement with each value by turning a solved cube. Placements are slow, so only the
   * basic turns and symmetries are tried on them, and the rest is put together from those.
   */
  RawMoveTable(Coordinate coordinate, int symmetries) {
    this.coordinate = coordinate;
    afterTurn = new char[coordinate.size * FaceTurns.COUNT];
    throughSymmetry = new char[coordinate.size * Symmetries.COUNT];
    int quarterTurns = coordinate.turns & FaceTurns.CLOCKWISE;
    basicTurns = coordinate.turns & ~(quarterTurns << 1 | quarterTurns << 2);
    List<byte[]> examples = new ArrayList<>();
    boolean[] known = new boolean[coordinate.size];
    examples.add(Cubies.solved());
    known[coordinate.of(Cubies.solved())] = true;
    for (int i = 0; i < examples.size(); i++) {
      tryBasics(examples.get(i), symmetries, examples, known);
    }
    for (int value = 0; value < coordinate.size; value++) {
      deriveTheRest(value, symmetries);
    }
  }

  private void tryBasics(byte[] example, int symmetries, List<byte[]> examples, boolean[] known) {
    int value = coordinate.of(example);
    byte[] scratch = coordinate.newPlacement();
    for (int turns = basicTurns; turns != 0; turns = FaceTurns.withoutFirst(turns)) {
      byte[] turn = FaceTurns.placement(FaceTurns.first(turns));
      int next = coordinate.of(Cubies.multiply(example, turn, scratch));
      afterTurn[value * FaceTurns.COUNT + FaceTurns.first(turns)] = (char) next;
      if (!known[next]) {
        known[next] = true;
        examples.add(Cubies.product(example, turn));
      }
    }
    for (int symmetry = 1; symmetry < symmetries; symmetry *= 2) {
      throughSymmetry[value * Symmetries.COUNT + symmetry] =
          (char) coordinate.of(Symmetries.apply(symmetry, example, scratch));
    }
  }

  private void deriveTheRest(int value, int symmetries) {
    for (int rest = coordinate.turns & ~basicTurns;
        rest != 0;
        rest = FaceTurns.withoutFirst(rest)) {
      int turn = FaceTurns.first(rest);
      afterTurn[value * FaceTurns.COUNT + turn] =
          (char) after(after(value, turn - 1), turn - turn % 3);
    }
    throughSymmetry[value * Symmetries.COUNT] = (char) value;
    for (int symmetry = 1; symmetry < symmetries; symmetry++) {
      int last = Integer.lowestOneBit(symmetry);
      throughSymmetry[value * Symmetries.COUNT + symmetry] =
          (char) through(through(value, symmetry - last), last);
    }
  }

  int after(int value, int turn) {
    return afterTurn[value * FaceTurns.COUNT + turn];
  }

  int through(int value, int symmetry) {
    return throughSymmetry[value * Symmetries.COUNT + symmetry];
  }
}
