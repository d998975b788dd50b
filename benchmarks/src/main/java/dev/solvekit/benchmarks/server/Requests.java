package dev.solvekit.benchmarks.server;

import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.TilingPuzzle;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.dp.problems.Downhill;
import dev.solvekit.geometry.problems.Gerrymandering;
import dev.solvekit.simulation.TurnRun;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import dev.solvekit.statespace.PackedSpace;
import dev.solvekit.statespace.StateSpace;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.problems.FifteenPuzzle;
import dev.solvekit.statespace.problems.FifteenSolver;
import dev.solvekit.statespace.problems.Klotski;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Searches of every part that are too large for a short timeout. */
final class Requests {
  /** A search, which returns why it stopped unless it finished. */
  record Request(String name, Function<Budget, Optional<StopReason>> search) {}

  private Requests() {}

  /** Makes the inputs and the solver objects, as a server does at start-up. */
  static List<Request> all() {
    PackedSpace doubling = PackedSpace.of((n, next) -> {
          next.add(2 * n);
          next.add(2 * n + 1);
        })
        .from(1);
    StateSpace<Long, Integer> objects =
        StateSpace.<Long>of(n -> List.of(2 * n, 2 * n + 1)).from(1L);
    Klotski klotski = Klotski.parse("BAACKL/BAACKL/DFFEMN/DGHEMN/I..JOP/QRSTUV");
    FifteenSolver tiles = FifteenSolver.towards(FifteenPuzzle.blankFirst(4));
    FifteenPuzzle far = FifteenPuzzle.of(15, 14, 8, 12, 10, 11, 9, 13, 2, 6, 5, 1, 3, 7, 4, 0);
    Maze maze = Maze.on(Board.of(1500, 1500)).diagonals().stepCosts(10, 14);
    SudokuGrid empty = SudokuGrid.empty(SudokuLayout.classic());
    TilingPuzzle tiling = TilingPuzzle.on(BitGrid.generate(6, 10, (row, column) -> true))
        .eachOnce(Polyomino.pentominoes());
    CubeSolver cubes = CubeSolver.of(3);
    Cube cube = Cube.random(3, new Random(1));
    Downhill slope = Downhill.on(IntGrid.generate(1500, 1500, (row, column) -> -row - column));
    IntGrid oneTown =
        IntGrid.generate(1000, 1000, (row, column) -> row == 130 && column == 170 ? 1 << 30 : 1);
    TurnRun<Long> counter = TurnRun.of(0L, n -> n + 1);
    return List.of(
        solving("packed BFS", doubling.toState(0)::shortest),
        solving("Dijkstra", doubling.toState(0)::cheapest),
        solving("BFS over objects", objects.toState(0L)::shortest),
        counting("Klotski", klotski::countReachable),
        solving("fifteen-puzzle", budget -> tiles.solve(far, budget)),
        solving("maze", budget -> maze.costsFrom(List.of(Cell.of(0, 0)), budget)),
        counting("Sudoku", budget -> Sudoku.count(empty, Long.MAX_VALUE, budget)),
        counting("queens", budget -> Queens.search(20).count(budget)),
        counting("pentominoes", budget -> tiling.search().count(budget)),
        solving("cube", budget -> cubes.shortest(cube, budget)),
        solving("downhill", slope::count),
        solving("gerrymandering", budget -> Gerrymandering.solve(oneTown, budget)),
        solving("turns", counter::cycle));
  }

  private static Request solving(String name, Function<Budget, Outcome<?>> search) {
    return new Request(
        name,
        budget -> search.apply(budget) instanceof Outcome.Stopped<?> stopped
            ? Optional.of(stopped.reason())
            : Optional.empty());
  }

  private static Request counting(String name, Function<Budget, Count> search) {
    return new Request(name, search.andThen(Count::stopReason));
  }
}
