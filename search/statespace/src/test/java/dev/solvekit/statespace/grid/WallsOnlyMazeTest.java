package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** A maze with four neighbours and walls alone has a search of its own. */
class WallsOnlyMazeTest {
  @Property
  void routesAndFields_agreeWithAPlainSearch(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 12) int rows,
      @ForAll @IntRange(min = 1, max = 12) int columns,
      @ForAll @IntRange(max = 12) int cap) {
    Random random = new Random(seed);
    BitGrid walls = BitGrid.generate(rows, columns, (row, column) -> random.nextInt(4) == 0);
    List<Cell> starts = random
        .ints(1 + random.nextInt(3), 0, walls.cellCount())
        .mapToObj(walls::cellAt)
        .filter(cell -> !walls.get(cell))
        .toList();
    Cell goal = walls.cellAt(random.nextInt(walls.cellCount()));
    Map<Cell, Integer> depths = plainDepths(walls, starts);
    boolean isCapped = depths.values().stream().anyMatch(depth -> depth > cap);
    depths.values().removeIf(depth -> depth > cap);
    Maze maze = Maze.on(Board.of(walls)).maxMoves(cap);

    Outcome<Route<Cell, Offset>> outcome = maze.from(starts).to(goal).shortest();
    DistanceField field = maze.movesFrom(starts);

    String ending = depths.containsKey(goal) ? "solved" : isCapped ? "stopped" : "impossible";
    assertThat(outcome.<String>fold(route -> "solved", () -> "impossible", stop -> "stopped"))
        .isEqualTo(ending);
    outcome.solution().ifPresent(route -> checkDescends(route, goal, depths));
    assertThat(field.isComplete()).isEqualTo(!isCapped);
    assertThat(field.reachedCount()).isEqualTo(depths.size());
    assertThat(field.distanceOr(0, columns, -7)).isEqualTo(-7);
    depths.forEach((cell, depth) -> {
      assertThat(field.distanceOr(cell, -1)).isEqualTo(depth);
      checkDescends(field.routeTo(cell).orElseThrow(), cell, depths);
    });
    Statistics.collect(ending);
    Statistics.coverage(cases -> List.of("solved", "stopped", "impossible")
        .forEach(kind -> cases.check(kind).count(count -> count > 0)));
  }

  /** Rows of about this length are padded more. */
  @Example
  void rowsOf512Cells_giveTheSameRoutes() {
    BitGrid walls =
        BitGrid.generate(5, 512, (row, column) -> column % 2 == 1 && row != column * 2 % 5);
    List<Cell> starts = List.of(Cell.of(0, 0));
    Cell goal = Cell.of(4, 510);
    Map<Cell, Integer> depths = plainDepths(walls, starts);
    Maze maze = Maze.on(Board.of(walls));

    checkDescends(maze.from(starts).to(goal).shortest().orElseThrow(), goal, depths);
    DistanceField field = maze.movesFrom(starts);
    depths.forEach((cell, depth) -> assertThat(field.distanceOr(cell, -1)).isEqualTo(depth));
  }

  private static void checkDescends(
      Route<Cell, Offset> route, Cell end, Map<Cell, Integer> depths) {
    List<Cell> cells = route.states();
    assertThat(cells.get(route.length())).isEqualTo(end);
    for (int step = 0; step < cells.size(); step++) {
      assertThat(depths).containsEntry(cells.get(step), step);
    }
    for (int step = 1; step < cells.size(); step++) {
      assertThat(cells.get(step).manhattanDistance(cells.get(step - 1))).isEqualTo(1);
    }
  }

  private static Map<Cell, Integer> plainDepths(BitGrid walls, List<Cell> starts) {
    Map<Cell, Integer> depths = new HashMap<>();
    starts.forEach(start -> depths.put(start, 0));
    for (Queue<Cell> queue = new ArrayDeque<>(starts); !queue.isEmpty(); ) {
      Cell cell = queue.remove();
      for (Cell next : walls.neighbours(cell, Offset.ORTHOGONAL)) {
        if (!walls.get(next) && depths.putIfAbsent(next, depths.get(cell) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return depths;
  }
}
