package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.testing.Allocation;
import dev.solvekit.testing.BudgetContract;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class PathfinderTest extends BudgetContract {
  private static final int[][] STEP_COSTS = {
    {1, 1}, {1, 2}, {10, 14}, {1000, 1414}, {5, 3}, {2, 7}, {0, 1}, {1, 0}
  };

  /** The same rules, spelt out, with Bellman and Ford's relaxation. */
  private record Plain(
      BitGrid walls, Optional<CornerRule> corners, int straight, int diagonal, IntGrid factors) {
    boolean allows(Cell from, Cell to) {
      Offset step = to.minus(from);
      if (walls.get(to) || !Offset.SURROUNDING.contains(step)) {
        return false;
      }
      boolean oneSide = !walls.get(from.row(), to.column());
      boolean otherSide = !walls.get(to.row(), from.column());
      return Offset.ORTHOGONAL.contains(step)
          || corners
              .map(rule -> switch (rule) {
                case NO_CUTTING -> oneSide && otherSide;
                case NO_SQUEEZING -> oneSide || otherSide;
                case FREE -> true;
              })
              .orElse(false);
    }

    long cost(Cell from, Cell to) {
      return (long) (from.manhattanDistance(to) == 1 ? straight : diagonal) * factors.get(to);
    }

    Map<Cell, Long> costsFrom(Cell start) {
      Map<Cell, Long> costs = new HashMap<>(Map.of(start, 0L));
      for (Queue<Cell> changed = new ArrayDeque<>(List.of(start)); !changed.isEmpty(); ) {
        Cell from = changed.remove();
        for (Cell to : walls.neighbours(from, Offset.SURROUNDING)) {
          long cost = costs.get(from) + cost(from, to);
          if (allows(from, to) && cost < costs.getOrDefault(to, Long.MAX_VALUE)) {
            costs.put(to, cost);
            changed.add(to);
          }
        }
      }
      return costs;
    }

    void assertReplays(Route<Cell, Offset> route, Cell start, Cell end, long expectedCost) {
      Cell at = start;
      long cost = 0;
      for (int move = 0; move < route.length(); move++) {
        assertThat(route.states().get(move)).isEqualTo(at);
        Cell next = at.plus(route.moves().get(move));
        assertThat(allows(at, next)).isTrue();
        cost += cost(at, next);
        at = next;
      }
      assertThat(List.of(at, route.end())).containsExactly(end, end);
      assertThat(List.of(cost, route.cost())).containsExactly(expectedCost, expectedCost);
    }
  }

  @Property
  void queries_betweenChanges_agreeWithPlainRelaxation(
      @ForAll Optional<CornerRule> anyCorners, @ForAll long seed) {
    Random random = new Random(seed);
    Optional<CornerRule> corners = anyCorners.filter(rule -> random.nextInt(5) > 0);
    int[] sides = random.nextInt(6) == 0 ? new int[] {4, 300} : new int[] {18, 18};
    int first = random.nextInt(2);
    int rows = 1 + random.nextInt(sides[first]);
    int columns = 1 + random.nextInt(sides[1 - first]);
    int percent = new int[] {1, 10, 25, 40}[random.nextInt(4)];
    BitGrid walls = BitGrid.generate(rows, columns, (row, column) -> random.nextInt(100) < percent);
    int[] steps = STEP_COSTS[random.nextInt(random.nextBoolean() ? 4 : STEP_COSTS.length)];
    boolean uniform = random.nextInt(4) > 0;
    int least = random.nextInt(3);
    IntGrid factors =
        IntGrid.generate(rows, columns, (row, column) -> uniform ? 1 : least + random.nextInt(4));
    Pathfinder.Builder plan = Pathfinder.on(walls).stepCosts(steps[0], steps[1]);
    plan = corners.isPresent() ? plan.diagonals(corners.get()) : plan;
    Pathfinder paths = (uniform ? plan : plan.cellCosts(factors)).build();

    for (int round = 0; round < 4; round++) {
      for (int change = 0; change < 3 * round; change++) {
        Cell cell = walls.cellAt(random.nextInt(walls.cellCount()));
        walls = walls.with(cell, random.nextBoolean());
        if (walls.get(cell)) {
          paths.close(cell);
        } else {
          paths.open(cell);
        }
      }
      Cell start = walls.cellAt(random.nextInt(walls.cellCount()));
      walls = walls.with(start, false);
      paths.open(start);
      assertAgree(paths, new Plain(walls, corners, steps[0], steps[1], factors), start, random);
    }
    Statistics.label("rules").collect(corners.map(CornerRule::name).orElse("none"));
    Statistics.label("rules")
        .coverage(seen -> List.of("none", "NO_CUTTING", "NO_SQUEEZING", "FREE")
            .forEach(rule -> seen.check(rule).count(count -> count > 0)));
    Statistics.label("reached")
        .coverage(seen ->
            List.of(true, false).forEach(reached -> seen.check(reached).count(count -> count > 0)));
  }

  private static void assertAgree(Pathfinder paths, Plain plain, Cell start, Random random) {
    Map<Cell, Long> costs = plain.costsFrom(start);
    BitGrid walls = plain.walls();
    assertThat(BitGrid.generate(
                walls.rows(),
                walls.columns(),
                (row, column) -> paths.connects(Cell.of(row, column), start))
            .cells())
        .containsExactlyElementsIn(costs.keySet());
    for (int query = 0; query < 8; query++) {
      Cell goal = walls.cellAt(random.nextInt(walls.cellCount()));
      Cell nearest = costs.keySet().stream()
          .min(Comparator.comparingInt((Cell cell) -> squared(cell.minus(goal)))
              .thenComparing(cell -> cell))
          .orElseThrow();
      Outcome<Route<Cell, Offset>> near = paths.cheapestOrNearest(start, goal);

      plain.assertReplays(near.orElseThrow(), start, nearest, costs.get(nearest));
      assertThat(paths.cheapest(start, goal))
          .isEqualTo(costs.containsKey(goal) ? near : Outcome.impossible());
      Statistics.label("reached").collect(costs.containsKey(goal));
    }
  }

  private static int squared(Offset gap) {
    return gap.rows() * gap.rows() + gap.columns() * gap.columns();
  }

  private static long turns(Route<Cell, Offset> route) {
    return IntStream.range(1, route.length())
        .filter(move -> !route.moves().get(move).equals(route.moves().get(move - 1)))
        .count();
  }

  @Test
  void cheapest_hasFewTurns() {
    BitGrid staircase = BitGrid.generate(12, 12, (row, column) -> row > column + 1 && row < 11);
    BitGrid stairs = BitGrid.generate(12, 12, (row, column) -> row > column + 1);
    IntGrid dearStart = IntGrid.generate(12, 12, (row, column) -> row + column == 0 ? 1 : 2);

    for (Pathfinder.Builder plan : List.of(
        Pathfinder.on(stairs),
        Pathfinder.on(stairs).cellCosts(dearStart),
        Pathfinder.on(staircase))) {
      assertThat(turns(plan.build().cheapest(Cell.of(0, 0), Cell.of(11, 11)).orElseThrow()))
          .isEqualTo(1);
    }
  }

  @Test
  void aNearGoalOnALargeMap_costsLittleAndAWalledOneNothing() {
    BitGrid wall =
        BitGrid.generate(2048, 2048, (row, column) -> column == 1005 && Math.abs(row - 1000) < 3);
    Pathfinder paths = Pathfinder.on(wall).diagonals().stepCosts(10, 14).build();
    Cell start = Cell.of(1000, 1000);
    Cell goal = Cell.of(1000, 1010);
    Outcome<Route<Cell, Offset>> near = paths.cheapest(start, goal);

    assertThat(near.orElseThrow().cost()).isEqualTo(6 * 14 + 4 * 10);
    assertThat(near.work().nodes()).isLessThan(100);
    assertThat(Allocation.of(() -> paths.cheapest(start, goal))).isLessThan(2048);

    wall.neighbours(goal, Offset.ORTHOGONAL).forEach(paths::close);
    assertThat(paths.cheapest(start, goal, Budget.unlimited().withMaxNodes(0)))
        .isEqualTo(Outcome.impossible());
    assertThat(paths.cheapestOrNearest(start, goal).orElseThrow().end())
        .isEqualTo(Cell.of(999, 1009));
  }

  @Test
  void badArguments_areNamed() {
    Pathfinder.Builder plan = Pathfinder.on(BitGrid.parse(".#"));
    Pathfinder paths = plan.build();
    Cell wall = Cell.of(0, 1);

    assertThat(paths.connects(wall, wall)).isFalse();
    assertThat(refusal(() -> paths.cheapest(wall, wall))).isEqualTo("the start (0, 1) is a wall");
    assertThat(refusal(() -> paths.cheapest(Cell.of(0, 0), Cell.of(1, 0))))
        .contains("(1, 0) is outside");
    assertThat(refusal(() -> paths.close(Cell.of(0, 2)))).contains("(0, 2) is outside");
    assertThat(refusal(() -> plan.stepCosts(1, -2))).isEqualTo("negative cost: -2");
    assertThat(refusal(() -> plan.cellCosts(IntGrid.parse("1 -3"))))
        .isEqualTo("negative cost at (0, 1): -3");
    assertThat(refusal(() -> plan.cellCosts(IntGrid.parse("1")))).contains("1 x 2");
    assertThat(refusal(() -> plan.stepCosts(Integer.MAX_VALUE, 0)
            .cellCosts(IntGrid.parse("1 2147483647"))
            .build()))
        .contains("overflow");
  }

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Override
  protected List<Search> searches() {
    Random random = new Random(1);
    BitGrid walls = BitGrid.generate(
        400,
        400,
        (row, column) ->
            (row == 390 && column < 395) || (row > 3 && row < 385 && random.nextInt(5) == 0));
    Pathfinder jumping = Pathfinder.on(walls).diagonals().stepCosts(10, 14).build();
    Pathfinder stepping = Pathfinder.on(walls)
        .cellCosts(IntGrid.generate(400, 400, (row, column) -> 1 + row % 3))
        .build();
    Cell start = Cell.of(0, 0);
    return List.of(
        Search.solving(
                "Pathfinder.cheapest", budget -> jumping.cheapest(start, Cell.of(399, 0), budget))
            .inConstantMemory(),
        Search.solving(
                "Pathfinder.cheapestOrNearest",
                budget -> stepping.cheapestOrNearest(start, Cell.of(390, 200), budget))
            .inConstantMemory());
  }
}
