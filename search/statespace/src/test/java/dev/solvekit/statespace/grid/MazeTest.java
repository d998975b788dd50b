package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;
import static dev.solvekit.statespace.Expect.capped;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.testing.OutsideData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class MazeTest {
  private static final Cell ORIGIN = Cell.of(0, 0);

  /** Stands for an unreached cell. */
  private static final long FAR = Long.MAX_VALUE / 2;

  /** A random maze with a hole and a fence, and its rules the slow way. */
  private record Sample(BitGrid walls, Cell hole, Cell fenced, int style, IntGrid tolls) {
    Maze maze() {
      Maze maze = Maze.on(
          Board.of(walls).withHoles(List.of(hole)).withFences(Direction.RIGHT, List.of(fenced)));
      return List.of(maze, maze.diagonals(), maze.leaps(Leap.XIANGQI_HORSE))
          .get(style)
          .stepCosts(2, 3)
          .cellCosts(tolls);
    }

    boolean allows(Cell from, Cell to) {
      int rows = Math.abs(to.row() - from.row());
      int columns = Math.abs(to.column() - from.column());
      if (walls.get(from) || walls.get(to) || from.equals(hole)) {
        return false;
      }
      if (style == 2) {
        Offset leap = to.minus(from);
        Cell leg = from.plus(Offset.of(leap.rows() / 2, leap.columns() / 2));
        return rows * columns == 2 && !walls.get(leg) && !leg.equals(hole);
      }
      if (style == 1 && rows * columns == 1) {
        return Stream.of(Cell.of(from.row(), to.column()), Cell.of(to.row(), from.column()))
            .allMatch(corner -> allows(from, corner) && allows(corner, to));
      }
      return rows + columns == 1
          && !Set.of(from, to).equals(Set.of(fenced, fenced.plus(Direction.RIGHT)));
    }

    long cost(Cell from, Cell to, boolean weighted) {
      boolean diagonal = style == 1 && from.row() != to.row() && from.column() != to.column();
      return weighted ? (diagonal ? 3L : 2L) * tolls.get(to) : 1;
    }

    Map<Cell, Long> distances(List<Cell> starts, boolean weighted) {
      Map<Cell, Long> best = new HashMap<>();
      List<Cell> floor = walls.complement().cells();
      floor.forEach(cell -> best.put(cell, starts.contains(cell) ? 0 : FAR));
      for (Map<Cell, Long> before = Map.of(); !best.equals(before); ) {
        before = Map.copyOf(best);
        for (List<Cell> move : Lists.cartesianProduct(floor, floor)) {
          if (allows(move.get(0), move.get(1))) {
            long total = best.get(move.get(0)) + cost(move.get(0), move.get(1), weighted);
            best.merge(move.get(1), total, Math::min);
          }
        }
      }
      return best;
    }

    long replay(Route<Cell, Offset> route, List<Cell> starts, Cell goal, boolean weighted) {
      Cell at = route.states().get(0);
      assertThat(at).isIn(starts);
      long total = 0;
      for (Offset move : route.moves()) {
        assertThat(allows(at, at.plus(move))).isTrue();
        total += cost(at, at.plus(move), weighted);
        at = at.plus(move);
      }
      assertThat(List.of(at, route.end())).containsExactly(goal, goal);
      assertThat(route.cost()).isEqualTo(total);
      return total;
    }
  }

  @Property(tries = 300)
  void everyQuestion_agreesWithThePlainRules(@ForAll long seed, @ForAll boolean weighted) {
    Random random = new Random(seed);
    BitGrid walls = BitGrid.generate(
        1 + random.nextInt(6),
        1 + random.nextInt(6),
        (r, c) -> r + c > 0 && random.nextInt(5) == 0);
    List<Cell> floor = walls.complement().cells();
    Supplier<Cell> any = () -> floor.get(random.nextInt(floor.size()));
    int cheapest = random.nextInt(3);
    IntGrid tolls =
        IntGrid.generate(walls.rows(), walls.columns(), (r, c) -> cheapest + random.nextInt(4));
    Sample sample = new Sample(walls, any.get(), any.get(), random.nextInt(3), tolls);
    List<Cell> starts = List.of(any.get(), any.get());
    int cap = random.nextInt(12);
    Maze maze = weighted ? sample.maze().maxCost(cap) : sample.maze().maxMoves(cap);

    DistanceField field = weighted ? maze.costsFrom(starts) : maze.movesFrom(starts);
    assertThat(sample.maze().costsFrom(starts).isComplete()).isTrue();
    sample.distances(starts, weighted).forEach((cell, distance) -> {
      assertThat(field.routeTo(cell).map(route -> sample.replay(route, starts, cell, weighted)))
          .isEqualTo(Optional.of(distance).filter(within -> within <= cap));
      assertThat(field.distance(cell))
          .isEqualTo(distance <= cap ? OptionalLong.of(distance) : OptionalLong.empty());
      if (distance > cap && distance != FAR) {
        assertThat(field.isComplete()).isFalse();
      }
    });
    BiFunction<Maze, Cell, Outcome<Route<Cell, Offset>>> best = (it, goal) ->
        weighted ? it.cheapest(starts.get(0), goal) : it.shortest(starts.get(0), goal);
    sample.distances(starts.subList(0, 1), weighted).forEach((goal, distance) -> {
      if (distance == FAR) {
        assertThat(best.apply(sample.maze(), goal)).isEqualTo(Outcome.impossible());
      } else if (distance > cap) {
        assertThat(best.apply(maze, goal)).isEqualTo(capped(cap + 1L));
      } else {
        assertThat(sample.replay(best.apply(maze, goal).orElseThrow(), starts, goal, weighted))
            .isEqualTo(distance);
      }
    });
  }

  @Test
  void movesFrom_wideLayers_areRowsPlusColumns() {
    DistanceField field = Maze.on(Board.of(400, 300)).movesFrom(List.of(Cell.of(200, 150)));
    assertThat(field.distance(Cell.of(399, 0))).hasValue(199 + 150);
    assertThat(field.distance(Cell.of(3, 297))).hasValue(197 + 147);
  }

  @Test
  void fields_noStarts_reachNothing() {
    Maze maze = Maze.on(Board.of(2, 2));
    for (DistanceField field : List.of(maze.movesFrom(List.of()), maze.costsFrom(List.of()))) {
      assertThat(field.reaches(ORIGIN)).isFalse();
      assertThat(field.isComplete()).isTrue();
    }
  }

  @Test
  void cheapest_openBoard_followsItsEstimate() {
    Maze maze = Maze.on(Board.of(50, 50)).diagonals().stepCosts(10, 14);
    assertThat(maze.cheapest(ORIGIN, Cell.of(49, 49)).work().nodes()).isEqualTo(49);
    assertThat(maze.cheapest(ORIGIN, Cell.of(0, 49)).work().nodes()).isEqualTo(49);
  }

  @Test
  void cheapest_costPastALong_isCapped() {
    int most = Integer.MAX_VALUE;
    Maze maze = Maze.on(Board.of(1, 4))
        .stepCosts(most, 0)
        .cellCosts(IntGrid.generate(1, 4, (r, c) -> most));
    assertThat(maze.cheapest(ORIGIN, Cell.of(0, 2)).orElseThrow().cost())
        .isEqualTo(2L * most * most);
    assertThat(maze.cheapest(ORIGIN, Cell.of(0, 3))).isEqualTo(capped(Long.MAX_VALUE));
  }

  @Test
  void cheapest_movingAiQueries_haveTheKnownLengths() {
    checkScenario("arena.map", 160);
    checkScenario("maze512-32-9.map", 6);
  }

  private static void checkScenario(String name, int sampleSize) {
    List<String> map = OutsideData.lines("search/" + name);
    BitGrid walls =
        CharGrid.parse(String.join("\n", map.subList(4, map.size()))).where("T@");
    Maze maze = Maze.on(Board.of(walls)).diagonals().stepCosts(100_000_000, 141_421_356);
    List<String> queries = OutsideData.lines("search/" + name + ".scen");
    for (String query : OutsideData.sample(queries.subList(1, queries.size()), sampleSize)) {
      double[] fields = Splitter.on('\t')
          .splitToStream(query)
          .skip(4)
          .mapToDouble(Double::parseDouble)
          .toArray();
      Cell at = Cell.of((int) fields[1], (int) fields[0]);
      Cell goal = Cell.of((int) fields[3], (int) fields[2]);
      double length = 0;
      for (Offset step : maze.cheapest(at, goal).orElseThrow().moves()) {
        Cell to = at.plus(step);
        assertThat(step).isIn(Offset.SURROUNDING);
        assertThat(walls.get(to)
                || walls.get(at.row(), to.column())
                || walls.get(to.row(), at.column()))
            .isFalse();
        length += Math.hypot(step.rows(), step.columns());
        at = to;
      }
      assertThat(at).isEqualTo(goal);
      assertThat(length).isWithin(0.001).of(fields[4]);
    }
  }

  @Test
  void badUse_isNamed() {
    Maze maze = Maze.on(Board.of(BitGrid.parse(".#")));
    Cell wall = Cell.of(0, 1);
    String mixed = "a maze caps moves by maxMoves() and costs by maxCost(), not one by the other";
    assertThat(maze.shortest(ORIGIN, wall)).isEqualTo(Outcome.impossible());
    badArgument(() -> maze.shortest(wall, ORIGIN), "the start (0, 1) is a wall");
    badArgument(() -> maze.stepCosts(-1, 0), "negative cost: -1");
    badArgument(() -> maze.stepCosts(0, -2), "negative cost: -2");
    badArgument(() -> maze.cellCosts(IntGrid.parse("0 -3")), "negative cost at (0, 1): -3");
    badArgument(
        () -> maze.cellCosts(IntGrid.parse("1")), "costs of 1 x 1 do not fit a board of 1 x 2");
    badArgument(() -> maze.leaps(List.of()), "there must be from 1 to 64 leaps, not 0");
    badState(() -> maze.maxMoves(1).cheapest(ORIGIN, wall), mixed);
    badState(() -> maze.maxCost(1).shortest(ORIGIN, wall), mixed);
  }
}
