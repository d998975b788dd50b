package dev.solvekit.backtracking;

import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.backtracking.problems.Nonogram;
import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.TilingPuzzle;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.BudgetContract;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

final class BudgetTest extends BudgetContract {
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
    Backtracking<?> sparse = ExactCover.numbered(5000, 0)
        .options(IntStream.range(0, 10_000).boxed().toList(), (n, option) -> option.cover(n / 2))
        .maxSolutions(5500);
    Choices<Void> orders = Choices.permutations(7);
    Backtracking<?> triples = ExactCover.numbered(1, 0)
        .multiplicity(0, 3, 3)
        .options(IntStream.range(0, 50).boxed().toList(), (n, option) -> option.cover(0));
    List<List<Integer>> ones = Collections.nCopies(7, List.of(1));
    KillerSudoku killer = KillerSudoku.of(SudokuLayout.classic().units().subList(0, 9).stream()
        .map(unit -> new KillerSudoku.Cage(45, unit))
        .toList());
    return List.of(
        Search.solving("first", lastLeaf::first),
        Search.solving("first on threads", lastLeaf.threads(two)::first),
        Search.solving("cheapest", lastLeaf::cheapest),
        Search.solving("cheapest on threads", lastLeaf.threads(two)::cheapest),
        Search.counting("count", numbers::count).inConstantMemory(),
        Search.counting("count on threads", numbers.threads(two)::count),
        Search.visiting("visit", numbers::forEachSolution).inConstantMemory(),
        Search.visiting("visit on threads", numbers.threads(two)::forEachSolution),
        Search.solving(
                "first of each",
                budget -> Backtracking.firstOfEach(batch, Threads.one(), budget).get(2999))
            .inConstantMemory(),
        Search.counting(
                "count each",
                budget -> Backtracking.countEach(batch, Threads.one(), budget).get(2999))
            .inConstantMemory(),
        Search.counting("queens", Queens.search(11)::count),
        Search.counting("choices", orders.search()::count),
        Search.visiting("choices, viewed", orders::forEachSolution),
        Search.visiting("choices on threads", orders.threads(two).search()::forEachSolution),
        Search.solving("minimize", budget -> orders.minimize(Prefix::last, budget)),
        Search.solving(
            "maximize on threads", budget -> orders.threads(two).maximize(Prefix::last, budget)),
        Search.visiting("constraints", ConstraintsTest.queens(11).search()::forEachSolution),
        Search.solving(
            "constraints, cheapest",
            ConstraintsTest.assignmentProblem(10).search().threads(two)::cheapest),
        Search.visiting("multiplicities", triples::forEachSolution),
        Search.visiting("nonogram", Nonogram.of(ones, ones).search()::forEachSolution),
        Search.counting(
            "killer", budget -> exactIfCapped(killer.search().maxSolutions(6000).count(budget))),
        Search.solving("tiling", mutilated::solve),
        Search.counting("sparse cover", budget -> exactIfCapped(sparse.count(budget))));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    TilingPuzzle floor = TilingPuzzle.on(BitGrid.generate(2000, 2000, (row, column) -> true))
        .anyNumberOf(List.of(Polyomino.parse("DD")));
    DlxProblem dlx = DlxProblem.parse("a\n".repeat(100_000));
    List<Axis> wide = Constraints.variables(3, 0, 399);
    Backtracking<?> table = Constraints.over(wide).where(wide, at -> true).search();
    return List.of(
        Search.counting("table", table::count),
        Search.counting("long selections", Choices.permutations(10_000_000).search()::count),
        Search.solving("dominoes", floor::solve),
        Search.solving("queens", budget -> Queens.solve(1000, budget)),
        Search.counting("DLX text", budget -> dlx.search().count(budget)));
  }

  private static Count exactIfCapped(Count count) {
    return count.stopReason().equals(Optional.of(StopReason.CAP))
        ? Count.exactly(count.value()).withWork(count.work())
        : count;
  }
}
