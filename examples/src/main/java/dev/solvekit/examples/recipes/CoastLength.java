package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * A map has land '#' and water '.', and lies in the sea. Water that is joined to the sea by its
 * sides is sea too; the rest is lakes. How many sides of land cells touch the sea?
 */
public final class CoastLength {
  private CoastLength() {}

  public static long solve(List<String> map) {
    BitGrid sea = CharGrid.copyOf(map).where(".").floodFromOutside(Offset.ORTHOGONAL);
    return sea.complement().perimeter();
  }
}
