package dev.solvekit.benchmarks.pathfinding;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.Random;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Random starts all over the map, each with a goal whose cheapest route has ten steps. */
@Case("A goal ten steps away on 2048×2048")
@OperationsPerInvocation(NearGoalBenchmark.QUERIES)
public class NearGoalBenchmark extends Queries {
  static final int QUERIES = 4096;
  private static final int SIDE = 2048;
  private static final int STEPS = 10;

  @Param({"0", "5", "25"})
  public int percentWalls;

  @Setup
  public void setUp() {
    Random random = new Random(1);
    BitGrid walls =
        BitGrid.generate(SIDE, SIDE, (row, column) -> random.nextInt(100) < percentWalls);
    prepare(walls);
    while (queries.size() < QUERIES) {
      Cell start = walls.cellAt(random.nextInt(walls.cellCount()));
      Cell goal = Cell.of(
          start.row() + random.nextInt(-STEPS, STEPS + 1),
          start.column() + random.nextInt(-STEPS, STEPS + 1));
      if (walls.contains(goal)
          && pathfinder.connects(start, goal)
          && pathfinder.cheapest(start, goal).orElseThrow().length() == STEPS) {
        queries.add(new Query(start, goal));
      }
    }
  }
}
