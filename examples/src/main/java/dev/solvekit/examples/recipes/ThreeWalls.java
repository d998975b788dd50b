package dev.solvekit.examples.recipes;

import dev.solvekit.backtracking.Choices;
import dev.solvekit.backtracking.Scored;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * A map has open cells '.', walls '#' and gas '*', any number of each. Exactly three different open
 * cells are turned into walls; then the gas spreads up, down, left and right through the open cells
 * of the map as far as it can. Returns the most open cells that can stay free of gas, not counting
 * the new walls, or -1 if the map has fewer than three open cells.
 */
public final class ThreeWalls {
  private ThreeWalls() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    List<Cell> open = grid.cellsOf('.');
    BitGrid gas = grid.where("*");
    return Choices.combinations(open.size(), 3)
        .carryingState(grid.where(".*"), (room, at) -> room.with(open.get(at.last()), false))
        .maximize(
            at -> at.state().count() - at.state().flood(gas, Offset.ORTHOGONAL).count())
        .map(Scored::score)
        .orIfImpossible(-1L);
  }
}
