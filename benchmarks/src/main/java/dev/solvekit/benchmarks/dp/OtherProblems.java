package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.GridForest;
import java.util.List;

/** Runs other rules and tables first, so that the JIT cannot fit the engine to one problem. */
public final class OtherProblems {
  private OtherProblems() {}

  public static void load() {
    IntGrid slope = Terrain.SLOPE.heights(60);
    Cell top = Cell.of(0, 0);
    GridDp dp = GridDp.over(slope).to(Cell.of(59, 59));
    List<Offset> up = List.of(Offset.of(-1, 0));
    for (int round = 0; round < 20; round++) {
      dp.where((from, to) -> from - to > 0).saturatedPathCounts().fill();
      dp.where((from, to) -> to - from == -1).pathCountsModulo(7).fill();
      dp.descending().pathCountsModulo(13).fill();
      dp.where((from, to) -> from - to == 1).cheapestPaths().from(top);
      dp.where((from, to) -> to - from != 1).longs(at -> at.afterOr(3, 0) + 1).fill();
      dp.descending().layers(2, step -> 1 - step.layer()).pathCountsModulo(11).fill();
      dp.descending().steps(Offset.SURROUNDING).pathCounts().fill();
      GridForest.over(slope, up, (row, column) -> row > 0 ? 0 : GridForest.ROOT);
      GridForest.over(slope, up, (row, column) -> row > column ? 0 : GridForest.ROOT);
    }
  }
}
