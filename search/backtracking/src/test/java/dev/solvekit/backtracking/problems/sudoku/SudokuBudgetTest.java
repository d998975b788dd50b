package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.BudgetContract;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

final class SudokuBudgetTest extends BudgetContract {
  /** Takes over 10,000 guesses. */
  private static final SudokuGrid HARD = SudokuGrid.parse("""
      ..GE..........C. .1..ED6...5...7. 6.78.3..4.2.5.AD 4..3.C..1....E.6
      .E.6.AG.5....84. ..B9..D.6....A.E ....523....4.... 13..6....2...5..
      ..EG3..2D.8..1.. .48F.7...C....9. 7.91.E.D..4BF... 3B.C...8.....D..
      ....B.7.....9.3. ..1..G....9..... .9......G.C...1. ..6........AE.FB
      """);

  /** Takes some hundreds, which a lane can do. */
  private static final SudokuGrid SPARSE = SudokuGrid.parse(
      "9.......3...1...6...73..2.8..6..5......7..4............5..1.............4....78..");

  private static final SudokuGrid EMPTY = SudokuGrid.empty(SudokuLayout.classic());
  private static final SudokuGrid TWELVE = SudokuGrid.empty(SudokuLayout.ofSize(12));
  private static final SudokuGrid LARGEST = SudokuGrid.empty(SudokuLayout.ofSize(25));

  @Override
  protected List<Search> searches() {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.ofSize(6))
        .symmetry(SudokuGenerator.Symmetry.FULL)
        .grade(Grade.HARD);
    List<Long> seeds = LongStream.range(0, 45).boxed().toList();
    List<SudokuGrid> batch = Collections.nCopies(140, SPARSE);
    SudokuLogic singles = SudokuLogic.of(List.of(SolvingTechnique.HIDDEN_SINGLE_IN_BOX));
    PencilMarks marks = PencilMarks.of(HARD);
    return List.of(
        Search.solving("solve", budget -> Sudoku.solve(HARD, budget)),
        Search.counting("count", budget -> exactIfCapped(Sudoku.count(EMPTY, 6000, budget)))
            .inConstantMemory(),
        Search.visiting(
                "visit",
                (budget, visitor) -> exactIfCapped(
                    Sudoku.search(EMPTY).maxSolutions(6000).forEachSolution(budget, visitor)))
            .inConstantMemory(),
        Search.counting("count 12x12", budget -> exactIfCapped(Sudoku.count(TWELVE, 5500, budget))),
        Search.solving("grade", budget -> Sudoku.grade(HARD, budget)),
        Search.solving("hint", budget -> Sudoku.hint(HARD, HARD, budget)),
        Search.solving("generate", budget -> generator.generate(4, budget)),
        Search.solving(
            "generate each",
            budget ->
                SudokuGenerator.of(EMPTY.layout()).generateEach(seeds, budget).get(44)),
        Search.solving(
                "solve each",
                budget -> Sudoku.solveEach(batch, Threads.one(), budget).get(139))
            .inConstantMemory(),
        Search.counting(
                "count each",
                budget -> exactIfCapped(
                    Sudoku.countEach(batch, 2, Threads.one(), budget).get(139)))
            .inConstantMemory(),
        Search.solving("rate", budget -> singles.rate(HARD, budget)),
        Search.solving("next step", budget -> singles.nextStep(marks, budget)));
  }

  @Test
  void forcingChains_chargeTheirTableAndLookAtTheBudget() {
    SudokuLogic chains = SudokuLogic.of(List.of(SolvingTechnique.DYNAMIC_FORCING_CHAINS));
    assertThat(chains.rate(EMPTY, Budget.unlimited().withMaxMemory(1 << 20)))
        .isEqualTo(Outcome.stopped(StopReason.MEMORY));
    AtomicInteger looks = new AtomicInteger();
    Budget cancelledLate = Budget.unlimited().withCancellation(() -> looks.incrementAndGet() > 100);
    assertThat(chains.rate(EMPTY, cancelledLate)).isEqualTo(Outcome.stopped(StopReason.CANCELLED));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    return List.of(
        Search.solving("solve 25x25", budget -> Sudoku.solve(LARGEST, budget)),
        Search.solving("grade 25x25", budget -> Sudoku.grade(LARGEST, budget)),
        Search.solving("rate 25x25", budget -> SudokuLogic.all().rate(LARGEST, budget)),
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
