package dev.solvekit.examples;

import dev.solvekit.backtracking.Assignment;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.core.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Colours Grötzsch's graph, which has no triangle, with as few colours as can be: four. */
public final class GraphColouring {
  private static final int RING = 5;
  private static final int VERTICES = 2 * RING + 1;

  private GraphColouring() {}

  public static void main(String[] arguments) {
    List<Axis> colours = Constraints.variables(VERTICES, 1, VERTICES);
    Axis used = Axis.between(1, VERTICES);
    Constraints model = Constraints.over(
            Stream.concat(colours.stream(), Stream.of(used)).toList())
        .cost(used);
    for (Axis colour : colours) {
      model = model.lessOrEqual(colour, used);
    }
    // A ring; a twin of each of its vertices, with the same neighbours; and a hub on the twins.
    for (int vertex = 0; vertex < RING; vertex++) {
      int next = (vertex + 1) % RING;
      model = model
          .notEqual(colours.get(vertex), colours.get(next))
          .notEqual(colours.get(RING + vertex), colours.get(next))
          .notEqual(colours.get(vertex), colours.get(RING + next))
          .notEqual(colours.get(RING + vertex), colours.get(2 * RING));
    }

    Assignment fewest = model.search().cheapest().orElseThrow();
    System.out.println(fewest.get(used) + " colours: " + Arrays.toString(fewest.get(colours)));
  }
}
