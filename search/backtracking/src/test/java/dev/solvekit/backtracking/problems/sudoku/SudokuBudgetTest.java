package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.BudgetContract;
import java.util.List;
import java.util.Optional;

final class SudokuBudgetTest extends BudgetContract {
  /** Has no solution, and it takes over 10,000 guesses to see that. */
  private static final SudokuGrid STUBBORN = SudokuGrid.parse(
      ".61...4............5..8....6.3...8...8.2.9...4...........93.1...............6....");

  private static final SudokuGrid EMPTY = SudokuGrid.empty(SudokuLayout.classic());
  private static final SudokuGrid TWELVE = SudokuGrid.empty(SudokuLayout.ofSize(12));
  private static final SudokuGrid LARGEST = SudokuGrid.empty(SudokuLayout.ofSize(25));

  @Override
  protected List<Search> searches() {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.ofSize(6))
        .symmetry(SudokuGenerator.Symmetry.FULL)
        .grade(Grade.HARD);
    return List.of(
        Search.solving("solve", budget -> Sudoku.solve(STUBBORN, budget)).inConstantMemory(),
        Search.counting("count", budget -> exactIfCapped(Sudoku.count(EMPTY, 6000, budget)))
            .inConstantMemory(),
        Search.visiting(
                "visit",
                (budget, visitor) -> exactIfCapped(
                    Sudoku.search(EMPTY).maxSolutions(6000).forEachSolution(budget, visitor)))
            .inConstantMemory(),
        Search.counting("count 12x12", budget -> exactIfCapped(Sudoku.count(TWELVE, 5500, budget))),
        Search.solving("grade", budget -> Sudoku.grade(STUBBORN, budget)).inConstantMemory(),
        Search.solving("hint", budget -> Sudoku.hint(STUBBORN, STUBBORN, budget))
            .inConstantMemory(),
        Search.solving("generate", budget -> generator.generate(4, budget)));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    return List.of(
        Search.solving("solve 25x25", budget -> Sudoku.solve(LARGEST, budget)),
        Search.solving("grade 25x25", budget -> Sudoku.grade(LARGEST, budget)),
        Search.solving("hint 25x25", budget -> Sudoku.hint(LARGEST, LARGEST, budget)),
        Search.solving(
            "generate 25x25", budget -> SudokuGenerator.of(LARGEST.layout()).generate(1, budget)));
  }

  private static Count exactIfCapped(Count count) {
    return count.stopReason().equals(Optional.of(StopReason.CAP))
        ? Count.exactly(count.value()).withWork(count.work())
        : count;
  }
}
