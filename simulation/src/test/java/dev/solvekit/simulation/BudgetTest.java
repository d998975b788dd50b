package dev.solvekit.simulation;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Phases;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.permutation.PermutationGroup;
import dev.solvekit.simulation.problems.Skewb;
import dev.solvekit.simulation.problems.StackingGame;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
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
    List<Permutation> turns = Stream.of("U", "R", "F", "D", "L", "B", "M", "E")
        .map(turn -> Algorithm.parse(turn).permutation(3))
        .toList();
    CubeSolver solver = CubeSolver.of(3);
    Cube far = Cube.random(3, new Random(6));
    Cube near = Cube.solved(3).apply(Algorithm.parse("R U F' L D2 B R' U2 F L' D R2"));
    PermutationPuzzle cube = Cube.solved(3).definition();
    PuzzlePosition mixed = cube.solved().apply("R U F' L D2 B R' U2");
    PermutationPuzzle big = Cube.solved(4).definition();
    // Reversing six things by swaps of neighbours has 908 shortest solutions.
    PermutationPuzzle.Builder swaps = PermutationPuzzle.named("Swaps").set("A", 6, 1);
    for (int place = 0; place < 5; place++) {
      swaps = swaps.move(
          "S" + (char) ('a' + place),
          "A",
          Permutation.parse("(" + place + " " + (place + 1) + ")"));
    }
    PermutationPuzzle sorting = swaps.build();
    PuzzlePosition reversed = sorting.solved().with("A", new int[] {5, 4, 3, 2, 1, 0}, new int[6]);
    return List.of(
        Search.solving("puzzle, shortest", budget -> cube.solver().shortest(mixed, budget)),
        Search.visiting(
            "puzzle, all shortest",
            (budget, visitor) -> sorting.solver().forEachShortest(reversed, budget, visitor)),
        Search.solving(
            "puzzle, any",
            budget -> Skewb.definition()
                .solver()
                .any(Skewb.definition().solved().apply("R U L"), budget)),
        Search.solving("positions", budget -> big.solver().countPositions(budget)),
        Search.solving(
            "depths",
            budget -> cube.solver().ignoring("EDGE").only("R", "U").positionsPerDepth(budget)),
        Search.solving("word", budget -> {
          Phases phases = Phases.under(budget);
          return phases
              .solve(left -> PermutationGroup.generatedBy(turns.subList(0, 2), left))
              .flatMap(group ->
                  phases.solve(left -> group.wordFor(turns.get(0).then(turns.get(1)), left)));
        }),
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
