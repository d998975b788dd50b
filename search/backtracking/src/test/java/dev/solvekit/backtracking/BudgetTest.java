package dev.solvekit.backtracking;

import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.TilingPuzzle;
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
        Search.solving("tiling", mutilated::solve),
        Search.counting("sparse cover", budget -> exactIfCapped(sparse.count(budget))));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    TilingPuzzle floor = TilingPuzzle.on(BitGrid.generate(2000, 2000, (row, column) -> true))
        .anyNumberOf(List.of(Polyomino.parse("DD")));
    DlxProblem dlx = DlxProblem.parse("a\n".repeat(100_000));
    return List.of(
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
