package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.cube.model.MoveCode;

/** Solves the 2x2 cube by walking down a table of the exact distance of every state. */
final class PocketKernel implements CubeKernel {
  final PruningTable table = new PruningTable(
      new SymMoveTable(Coordinate.POCKET_ORDER, 1),
      new RawMoveTable(Coordinate.POCKET_TWIST, 1),
      MAX_LENGTH,
      Threads.one());

  @Override
  public CubeKernel withLargeTables(Threads threads) {
    return this;
  }

  @Override
  public Outcome<int[]> solve(byte[] placement, int maxLength, boolean shortest, Budget budget) {
    return Meter.run(budget, meter -> {
      long cursor = table.cursorAt(placement);
      int[] moves = new int[PruningTable.bound(cursor)];
      if (moves.length > maxLength) {
        return Outcome.<int[]>stopped(StopReason.CAP).withLowerBound(moves.length);
      }
      for (int i = 0; i < moves.length; i++) {
        meter.tick();
        int turn = FaceTurns.first(
            table.turnsWithin(cursor, FaceTurns.UP_RIGHT_FRONT, moves.length - i - 1));
        moves[i] = MoveCode.faceTurn(turn);
        cursor = table.after(cursor, turn);
      }
      return Outcome.solved(moves);
    });
  }
}
