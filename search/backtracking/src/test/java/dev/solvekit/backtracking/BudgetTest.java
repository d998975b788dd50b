package dev.solvekit.backtracking;

import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.TilingPuzzle;
import dev.solvekit.backtracking.problems.sudoku.Grade;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.BudgetContract;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

final class BudgetTest extends BudgetContract {
  /** Has no solution, and it takes the bitboards over 10,000 guesses to see that. */
  private static final SudokuGrid STUBBORN = SudokuGrid.parse(
      ".61...4............5..8....6.3...8...8.2.9...4...........93.1...............6....");

  @Override
  protected List<Search> searches() {
    Threads two = Threads.of(2);
    Backtracking<Integer> lastLeaf = ChoiceTree.from(
            1, n -> n < 8192 ? List.of(2 * n, 2 * n + 1) : List.of())
        .solvedWhen(n -> n == 16_383);
    Backtracking<Long> numbers = Binary.numbers(13);
    List<Backtracking<Long>> batch = Collections.nCopies(3000, Binary.numbers(3));
    TilingPuzzle mutilated = TilingPuzzle.on(
            BitGrid.generate(8, 8, (row, column) -> (row + column) % 14 != 0))
        .anyNumberOf(List.of(Polyomino.parse("DD")));
    Backtracking<?> sparse =
        Sudoku.search(SudokuGrid.empty(SudokuLayout.ofSize(12))).maxSolutions(5500);
    SudokuGrid empty = SudokuGrid.empty(SudokuLayout.classic());
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.ofSize(6))
        .symmetry(SudokuGenerator.Symmetry.FULL)
        .grade(Grade.HARD);
    return List.of(
        Search.solving("first", lastLeaf::first),
        Search.solving("first on threads", lastLeaf.threads(two)::first),
        Search.solving("cheapest", lastLeaf::cheapest),
        Search.solving("cheapest on threads", lastLeaf.threads(two)::cheapest),
        Search.counting("count", numbers::count).inConstantMemory(),
        Search.counting("count on threads", numbers.threads(two)::count),
        Search.counting("visit", budget -> numbers.forEachSolution(budget, n -> true))
            .inConstantMemory(),
        Search.counting(
            "visit on threads", budget -> numbers.threads(two).forEachSolution(budget, n -> true)),
        Search.solving(
                "first of each",
                budget -> Backtracking.firstOfEach(batch, Threads.one(), budget).get(2999))
            .inConstantMemory(),
        Search.counting(
                "count each",
                budget -> Backtracking.countEach(batch, Threads.one(), budget).get(2999))
            .inConstantMemory(),
        Search.counting("queens", Queens.search(11)::count),
        Search.solving("tiling", mutilated::solve),
        Search.counting("sparse cover", budget -> exactIfCapped(sparse.count(budget))),
        Search.solving("sudoku", budget -> Sudoku.solve(STUBBORN, budget)).inConstantMemory(),
        Search.counting("sudoku count", budget -> exactIfCapped(Sudoku.count(empty, 6000, budget)))
            .inConstantMemory(),
        Search.solving("grade", budget -> Sudoku.grade(STUBBORN, budget)).inConstantMemory(),
        Search.solving("hint", budget -> Sudoku.hint(STUBBORN, STUBBORN, budget))
            .inConstantMemory(),
        Search.solving("generate", budget -> generator.generate(4, budget)));
  }

  private static Count exactIfCapped(Count count) {
    return count.stopReason().equals(Optional.of(StopReason.CAP))
        ? Count.exactly(count.value()).withWork(count.work())
        : count;
  }
}
