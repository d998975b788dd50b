package dev.solvekit.simulation;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.PermutationGroup;
import dev.solvekit.simulation.problems.StackingGame;
import dev.solvekit.testing.BudgetContract;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

final class BudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    TurnRun<Integer> counter = TurnRun.of(0, x -> (x + 1) % 12_000);
    StackingGame walk = StackingGame.of(
            IntGrid.generate(1, 12_000, (row, column) -> StackingGame.WHITE),
            List.of(
                new StackingGame.Piece(Cell.of(0, 0), Direction.RIGHT),
                new StackingGame.Piece(Cell.of(0, 11_999), Direction.UP)))
        .winningHeight(2);
    List<Permutation> turns = Stream.of("U", "R", "F", "D", "L", "B")
        .map(turn -> Algorithm.parse(turn).permutation(3))
        .toList();
    CubeSolver solver = CubeSolver.of(3);
    Cube far = Cube.random(3, new Random(6));
    Cube near = Cube.solved(3).apply(Algorithm.parse("R U F' L D2 B R' U2 F L' D R2"));
    return List.of(
        Search.solving("until", budget -> counter.until(x -> x < 0, budget)).inConstantMemory(),
        Search.solving("after", budget -> counter.after(1L << 60, budget)).inConstantMemory(),
        Search.solving("cycle", counter::cycle).inConstantMemory(),
        Search.solving("stacking game", walk::solve).inConstantMemory(),
        Search.solving("stacking position", budget -> walk.after(11_000, budget))
            .inConstantMemory(),
        Search.solving(
            "group",
            budget -> PermutationGroup.generatedBy(turns, budget).map(PermutationGroup::order)),
        Search.solving("cube", budget -> solver.maxMoves(20).solve(far, budget)).inConstantMemory(),
        Search.solving("shortest", budget -> solver.shortest(near, budget)).inConstantMemory());
  }
}
