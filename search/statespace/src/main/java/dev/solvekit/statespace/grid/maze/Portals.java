package dev.solvekit.statespace.grid.maze;

import dev.solvekit.statespace.dense.MoveBatch;

/** Moves from some cells, each to one other cell. Immutable. */
public final class Portals implements StepPass {
  private final CellSet entrances;

  /** In the order of the entrances. */
  private final int[] exits;

  /** Takes entrances that all differ, and the exit of each. */
  public Portals(int[] from, int[] to) {
    entrances = new CellSet(from.clone());
    exits = new int[to.length];
    for (int portal = 0; portal < from.length; portal++) {
      exits[entrances.placeOf(from[portal])] = to[portal];
    }
  }

  @Override
  public void run(MoveBatch batch, MazeRules rules) {
    MazeMoves moves = rules.moves;
    for (int source = 0; source < batch.stateCount; source++) {
      int id = batch.states[source];
      int cell = moves.cellCount.remainder(id);
      int portal = entrances.placeOf(cell);
      if (portal >= 0) {
        batch.add(source, id - cell + exits[portal], moves.portalLabel());
      }
    }
  }
}
