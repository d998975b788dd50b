package dev.solvekit.simulation.cube.search;

import dev.solvekit.simulation.cube.model.Pieces;
import java.util.ArrayList;
import java.util.List;

/** What each turn and each symmetry makes of each value of a coordinate. Immutable. */
final class CoordinateTable {
  final Coordinate coordinate;
  private final char[] afterTurn;
  private final char[] throughSymmetry;

  /** Finds a placement with each value by turning a solved cube, and tries everything on it. */
  CoordinateTable(Coordinate coordinate, int symmetries) {
    this.coordinate = coordinate;
    afterTurn = new char[coordinate.size * Turns.COUNT];
    throughSymmetry = new char[coordinate.size * Symmetries.COUNT];
    List<byte[]> examples = new ArrayList<>();
    boolean[] known = new boolean[coordinate.size];
    examples.add(Pieces.solved());
    known[coordinate.of(Pieces.solved())] = true;
    for (int i = 0; i < examples.size(); i++) {
      tabulate(examples.get(i), symmetries, examples, known);
    }
  }

  private void tabulate(byte[] example, int symmetries, List<byte[]> examples, boolean[] known) {
    int value = coordinate.of(example);
    byte[] scratch = coordinate.newPlacement();
    for (int turns = coordinate.turns; turns != 0; turns = Turns.withoutFirst(turns)) {
      byte[] turn = Turns.placement(Turns.first(turns));
      int next = coordinate.of(Pieces.multiply(example, turn, scratch));
      afterTurn[value * Turns.COUNT + Turns.first(turns)] = (char) next;
      if (!known[next]) {
        known[next] = true;
        examples.add(Pieces.product(example, turn));
      }
    }
    for (int symmetry = 0; symmetry < symmetries; symmetry++) {
      throughSymmetry[value * Symmetries.COUNT + symmetry] =
          (char) coordinate.of(Symmetries.apply(symmetry, example, scratch));
    }
  }

  int after(int value, int turn) {
    return afterTurn[value * Turns.COUNT + turn];
  }

  int through(int value, int symmetry) {
    return throughSymmetry[value * Symmetries.COUNT + symmetry];
  }
}
