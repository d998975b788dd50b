package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badState;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.RouteSearch;
import dev.solvekit.testing.Allocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Mazes with layers, rules, waiting, portals and wrap-around. */
final class MazeRulesTest {
  private static final Cell ORIGIN = Cell.of(0, 0);

  private record State(Cell cell, int layer) {}

  private record Move(State to, Offset offset, long cost) {}

  /** A maze with random rules, and its moves the slow way. */
  private static final class Sample {
    final BitGrid walls;
    final Cell hole;
    final List<Cell> starts;
    final List<Cell> goals;
    final Map<Cell, Cell> portals = new HashMap<>();
    final int style;
    final int layers;
    final boolean wraps;
    final boolean waits;
    final boolean filters;
    final boolean prices;
    final long seed;

    Sample(long seed) {
      this.seed = seed;
      Random random = new Random(seed);
      walls = BitGrid.generate(
          1 + random.nextInt(6),
          1 + random.nextInt(12),
          (r, c) -> r + c > 0 && random.nextInt(4) == 0);
      List<Cell> floor = walls.complement().cells();
      Supplier<Cell> any = () -> floor.get(random.nextInt(floor.size()));
      hole = any.get();
      starts = Stream.generate(any).limit(1 + random.nextInt(2)).toList();
      goals = Stream.generate(any).limit(1 + random.nextInt(2)).toList();
      for (int left = random.nextInt(5) - 2; left > 0; left--) {
        portals.put(any.get(), any.get());
      }
      style = random.nextInt(5);
      layers = Math.max(1, random.nextInt(5) - 1);
      wraps = random.nextInt(3) == 0;
      waits = random.nextInt(3) == 0;
      filters = random.nextInt(3) == 0;
      prices = random.nextBoolean();
    }

    /** A number that depends on all that a step shows. */
    int hash(Cell from, Cell to, int layer, Offset offset, int salt, int bound) {
      return new Random(Objects.hash(seed, from, to, layer, offset, salt) * 0x9E3779B97F4A7C15L)
          .nextInt(bound);
    }

    int hash(MazeStep step, int salt, int bound) {
      return hash(step.from(), step.to(), step.layer(), step.offset(), salt, bound);
    }

    Maze maze() {
      Maze maze = Maze.on(Board.of(walls).withHoles(List.of(hole))).stepCosts(2, 3);
      maze = style < 3
          ? maze.diagonals(List.of(CornerRule.values()).get(style))
          : style == 3 ? maze : maze.leaps(Leap.XIANGQI_HORSE);
      maze = portals.isEmpty() ? maze : maze.portals(portals);
      maze = wraps ? maze.wrapAround() : maze;
      maze = waits ? maze.waiting() : maze;
      maze = layers == 1
          ? maze
          : maze.layers(layers, step -> hash(step, 0, layers + 2) - 1).startLayers(1);
      maze = filters
          ? maze.whereStep(step -> hash(step, 1, 8) > 0).whereStep(step -> hash(step, 2, 8) > 0)
          : maze;
      return prices ? maze.stepCost(step -> hash(step, 3, 5)) : maze;
    }

    Optional<Cell> floorAt(Cell from, int rows, int columns) {
      Cell to = from.plus(Offset.of(rows, columns));
      Cell wrapped = Cell.of(
          Math.floorMod(to.row(), walls.rows()), Math.floorMod(to.column(), walls.columns()));
      return Optional.of(wrapped).filter(cell -> (wraps || cell.equals(to)) && !walls.get(cell));
    }

    boolean isBare(Cell from, int rows, int columns) {
      return floorAt(from, rows, columns).filter(cell -> !cell.equals(hole)).isPresent();
    }

    boolean canPass(Cell from, int rows, int columns) {
      if (style == 4) {
        return Math.abs(rows * columns) == 2 && isBare(from, rows / 2, columns / 2);
      }
      if (Math.abs(rows * columns) == 1 && style < 3) {
        return (isBare(from, rows, 0) ? 1 : 0) + (isBare(from, 0, columns) ? 1 : 0) >= 2 - style;
      }
      return Math.abs(rows) + Math.abs(columns) == 1;
    }

    List<Move> moves(State from) {
      List<Move> moves = new ArrayList<>();
      Cell cell = from.cell;
      for (int rows = -2; rows <= 2; rows++) {
        for (int columns = -2; columns <= 2; columns++) {
          Offset offset = Offset.of(rows, columns);
          if (!cell.equals(hole) && canPass(cell, rows, columns)) {
            long cost = Math.abs(rows * columns) == 1 ? 3 : 2;
            floorAt(cell, rows, columns).ifPresent(to -> add(from, to, offset, cost, moves));
          }
        }
      }
      if (waits) {
        add(from, cell, Offset.of(0, 0), 2, moves);
      }
      if (portals.containsKey(cell)) {
        add(from, portals.get(cell), portals.get(cell).minus(cell), 2, moves);
      }
      return moves;
    }

    void add(State from, Cell to, Offset offset, long cost, List<Move> moves) {
      int layer = layers == 1 ? 0 : hash(from.cell, to, from.layer, offset, 0, layers + 2) - 1;
      boolean passes = !filters
          || Stream.of(1, 2).allMatch(salt -> hash(from.cell, to, from.layer, offset, salt, 8) > 0);
      if (layer >= 0 && layer < layers && passes) {
        long price = prices ? hash(from.cell, to, from.layer, offset, 3, 5) : cost;
        moves.add(new Move(new State(to, layer), offset, price));
      }
    }

    State startAt(Cell cell) {
      return new State(cell, layers == 1 ? 0 : 1);
    }

    Map<State, Long> distances(boolean byCost) {
      Map<State, Long> best = new HashMap<>();
      starts.forEach(start -> best.put(startAt(start), 0L));
      for (Map<State, Long> before = Map.of(); !best.equals(before); ) {
        before = Map.copyOf(best);
        before.forEach((from, distance) -> moves(from)
            .forEach(move -> best.merge(move.to, distance + (byCost ? move.cost : 1), Math::min)));
      }
      return best;
    }

    /** Checks that a route is one, and returns its cost or its length. */
    long replay(Route<Cell, Offset> route, boolean byCost) {
      assertThat(route.states().get(0)).isIn(starts);
      State at = startAt(route.states().get(0));
      long cost = 0;
      for (int i = 0; i < route.length(); i++) {
        Cell to = route.states().get(i + 1);
        Offset offset = route.moves().get(i);
        Move move = moves(at).stream()
            .filter(it -> it.to.cell.equals(to) && it.offset.equals(offset))
            .min((a, b) -> Long.compare(a.cost, b.cost))
            .orElseThrow();
        cost += move.cost;
        at = move.to;
      }
      return byCost ? cost : route.length();
    }
  }

  @Property(tries = 300)
  void everyQuestion_agreesWithThePlainRules(@ForAll long seed, @ForAll boolean byCost) {
    Sample sample = new Sample(seed);
    Maze maze = sample.maze();
    Map<State, Long> distances = sample.distances(byCost);
    Map<Cell, Long> byCell = new HashMap<>();
    distances.forEach((state, distance) -> byCell.merge(state.cell, distance, Math::min));

    DistanceField field = byCost ? maze.costsFrom(sample.starts) : maze.movesFrom(sample.starts);
    BitGrid walls = sample.walls;
    assertThat(field.distancesOr(-1))
        .isEqualTo(IntGrid.generate(
            walls.rows(),
            walls.columns(),
            (r, c) -> byCell.getOrDefault(Cell.of(r, c), -1L).intValue()));
    assertThat(field.reachedCount()).isEqualTo(byCell.size());
    long max = field.maxDistance().orElseThrow();
    assertThat(field.within(max).count()).isEqualTo(byCell.size());
    assertThat(field.farthest().cells())
        .containsExactlyElementsIn(
            byCell.keySet().stream().filter(cell -> byCell.get(cell) == max).toList());
    DistanceField last = field.inLayer(sample.layers - 1);
    byCell.forEach((cell, distance) -> {
      assertThat(sample.replay(field.routeTo(cell).orElseThrow(), byCost)).isEqualTo(distance);
      assertThat(last.distanceOr(cell.row(), cell.column(), -5))
          .isEqualTo(distances.getOrDefault(new State(cell, sample.layers - 1), -5L));
    });

    MazeStarts from = maze.from(sample.starts);
    Cell goal = sample.goals.get(0);
    Optional<Long> nearest =
        sample.goals.stream().filter(byCell::containsKey).map(byCell::get).min(Long::compare);
    assertThat(best(sample, from.to(sample.goals), byCost)).isEqualTo(nearest);
    assertThat(best(sample, from.to(goal), byCost))
        .isEqualTo(Optional.ofNullable(byCell.get(goal)));
    assertThat(best(sample, from.to(at -> at.cell().equals(goal) && at.layer() == 0), byCost))
        .isEqualTo(Optional.ofNullable(distances.get(new State(goal, 0))));

    Set<State> ends = sample.starts.stream().map(sample::startAt).collect(Collectors.toSet());
    for (int moves = 0; moves < 9; moves++) {
      assertThat(from.afterExactly(moves).cells())
          .containsExactlyElementsIn(ends.stream().map(State::cell).collect(Collectors.toSet()));
      ends = ends.stream()
          .flatMap(end -> sample.moves(end).stream())
          .map(Move::to)
          .collect(Collectors.toSet());
    }
    boolean isPlain =
        sample.layers == 1 && !sample.filters && !sample.wraps && sample.portals.isEmpty();
    Statistics.collect(isPlain, nearest.isPresent());
    Statistics.coverage(cases -> {
      cases.check(true, true).count(count -> count > 5);
      cases.check(false, true).count(count -> count > 30);
      cases.check(false, false).count(count -> count > 5);
    });
  }

  private static Optional<Long> best(
      Sample sample, RouteSearch<Cell, Offset> search, boolean byCost) {
    Outcome<Route<Cell, Offset>> outcome = byCost ? search.cheapest() : search.shortest();
    assertThat(outcome).isNotInstanceOf(Outcome.Stopped.class);
    outcome
        .solution()
        .ifPresent(route -> assertThat(route.cost()).isEqualTo(sample.replay(route, true)));
    return outcome.solution().map(route -> sample.replay(route, byCost));
  }

  /** The cheap way round is too slow for the last step, so the dear one has to be kept as well. */
  @Test
  void cheapest_ruleThatReadsTheMoves_keepsAFasterDearerWay() {
    Cell goal = Cell.of(0, 3);
    Maze maze =
        Maze.on(Board.of(BitGrid.parse("....\n...#"))).cellCosts(IntGrid.parse("1 9 1 1\n1 1 1 1"));
    assertThat(maze.cheapest(ORIGIN, goal).orElseThrow().cost()).isEqualTo(5);
    Maze hurried = maze.whereStep(step -> !step.to().equals(goal) || step.moves() <= 3);
    assertThat(hurried.cheapest(ORIGIN, goal).orElseThrow().cost()).isEqualTo(11);
    assertThat(hurried.costsFrom(List.of(ORIGIN)).distance(goal)).hasValue(11);
    assertThat(hurried.whereStep(step -> step.moves() < 3).cheapest(ORIGIN, goal))
        .isEqualTo(Outcome.impossible());
  }

  @Test
  void shortest_doorThatOpensLater_waitsWhenTheTimeIsInTheLayer() {
    Cell door = Cell.of(0, 1);
    Maze maze =
        Maze.on(Board.of(1, 2)).waiting().whereStep(step -> step.isWait() || step.moves() >= 5);
    Route<Cell, Offset> route = maze.layers(5, step -> Math.min(4, step.layer() + 1))
        .shortest(ORIGIN, door)
        .orElseThrow();
    assertThat(route.length()).isEqualTo(5);
    badState(
        () -> maze.shortest(ORIGIN, door),
        "a search keeps only the earliest arrival at a cell, so waiting cannot help a rule that"
            + " reads moves(): keep the time in layers(), or leave out waiting()");
  }

  @Test
  void step_showsItsDirectionAndTheCostSoFar() {
    Maze downhill = Maze.on(Board.of(3, 1))
        .whereStep(step -> step.direction() == Direction.DOWN)
        .stepCost(step -> 1 + step.costSoFar());
    assertThat(downhill.cheapest(ORIGIN, Cell.of(2, 0)).orElseThrow().cost()).isEqualTo(3);
    assertThat(downhill.shortest(Cell.of(2, 0), ORIGIN)).isEqualTo(Outcome.impossible());
    assertThat(downhill
            .stepCosts(4, 4)
            .cheapest(ORIGIN, Cell.of(2, 0))
            .orElseThrow()
            .cost())
        .isEqualTo(8);
  }

  @Test
  void shortQueries_onAHugeBoard_takeLittleMemory() {
    Maze maze = Maze.on(Board.of(2048, 2048));
    Cell start = Cell.of(1000, 1000);
    Cell goal = Cell.of(1004, 1006);
    List<Runnable> queries = List.of(
        () -> assertThat(maze.shortest(start, goal).orElseThrow().length()).isEqualTo(10),
        () -> assertThat(maze.cheapest(start, goal).orElseThrow().cost()).isEqualTo(10),
        () -> assertThat(maze.maxCost(10).costsFrom(List.of(start)).distance(goal))
            .hasValue(10),
        () -> assertThat(maze.maxMoves(10).movesFrom(List.of(start)).reachedCount())
            .isEqualTo(221));
    for (Runnable query : queries) {
      query.run();
      assertThat(Allocation.of(query)).isLessThan(64 << 10);
    }
  }

  @Test
  void badUse_isNamed() {
    Maze maze = Maze.on(Board.of(BitGrid.parse("..\n.#")));
    Cell right = Cell.of(0, 1);
    badArgument(
        () -> maze.layers(0, step -> 0), "this board can have 1 to 268435456 layers, not 0");
    badArgument(
        () -> maze.layers(1 << 29, step -> 0),
        "this board can have 1 to 268435456 layers, not 536870912");
    badArgument(() -> maze.layers(2, step -> 0).startLayers(2), "layer 2 is not from 0 to 1");
    badState(() -> maze.startLayers(1), "call layers() before startLayers()");
    badState(
        () -> maze.layers(2, step -> 0).layers(3, step -> 0),
        "this maze has layers already; pack both numbers into one layer, or use an AxisSpace");
    badArgument(() -> maze.movesFrom(List.of(ORIGIN)).inLayer(1), "layer 1 is not from 0 to 0");
    badArgument(() -> maze.portals(Map.of(ORIGIN, Cell.of(1, 1))), "the portal (1, 1) is a wall");
    badArgument(
        () -> maze.from(ORIGIN).to(Cell.of(2, 0)), "cell (2, 0) is outside the board of 2 x 2");
    badArgument(
        () -> maze.stepCost(step -> -4).cheapest(right, ORIGIN),
        "negative cost of the move from (0, 1) to (0, 0): -4");
    badState(
        () -> maze.leaps(List.of(Leap.to(Offset.of(0, 1))))
            .whereStep(step -> step.direction() == Direction.UP)
            .shortest(ORIGIN, right),
        "the move from (0, 0) to (0, 1) has no direction");
    badState(
        () -> maze.whereStep(step -> step.moves() < 9).from(ORIGIN).afterExactly(2),
        "this question does not know the moves so far: keep the time in a layer");
  }
}
