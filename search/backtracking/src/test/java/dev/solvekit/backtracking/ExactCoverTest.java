package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class ExactCoverTest {
  private static final ExactCover<String, String> ITEMS =
      ExactCover.of(List.of("a", "b")).secondary(List.of("x", "y"));

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  private static String refusalOf(Consumer<ExactCover.Option<String, String>> description) {
    return refusal(
        () -> ITEMS.options(List.of("odd"), (name, option) -> description.accept(option)));
  }

  private static List<Integer> range(int end) {
    return IntStream.range(0, end).boxed().toList();
  }

  @Test
  void solutions_manyItems_branchOnTheFirstScarcestAfterBacktrackingToo() {
    // Each item has three options of its own, but these two have two, and so change slowest.
    List<Integer> scarce = List.of(70, 4999);
    Backtracking<List<Integer>> search = ExactCover.numbered(5000, 0)
        .options(
            IntStream.range(0, 15_000)
                .filter(n -> n % 3 < 2 || !scarce.contains(n / 3))
                .boxed()
                .toList(),
            (n, option) -> option.cover(n / 3));
    assertThat(
            search.solutions().limit(5).map(cover -> cover.subList(4997, 5000)).toList())
        .containsExactly(
            List.of(14_991, 14_994, 14_997),
            List.of(14_991, 14_995, 14_997),
            List.of(14_991, 14_996, 14_997),
            List.of(14_992, 14_994, 14_997),
            List.of(14_992, 14_995, 14_997))
        .inOrder();
  }

  @Test
  void numbered_refusesANumberOutOfRange() {
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> ExactCover.numbered(2, 1).options(List.of("x"), (x, option) -> option.use(1))))
        .hasMessageThat()
        .isEqualTo("option x has 1, which is not a declared secondary item");
  }

  @Test
  void first_solutionUsesOptionZero_andNoOptionHasTheSecondaryItems() {
    Backtracking<List<String>> search =
        ITEMS.options(List.of("b", "a"), (name, option) -> option.cover(name));
    assertThat(search.solutions().toList()).containsExactly(List.of("b", "a"));
  }

  @Test
  void solutions_noPrimaryItems_areOneEmptySolution() {
    Backtracking<List<String>> search = ExactCover.of(List.of())
        .secondary(List.of("x"))
        .options(List.<String>of(), (name, option) -> {});
    assertThat(search.solutions().toList()).containsExactly(List.of());
    assertThat(search.threads(Threads.of(2)).cheapest()).isEqualTo(Outcome.solved(List.of()));
  }

  @Test
  void count_itemThatNoOptionCovers_isZero() {
    assertThat(ITEMS.options(List.of("a"), (name, option) -> option.cover(name)).count())
        .isEqualTo(Count.exactly(0));
  }

  @Test
  void options_badOption_isRefusedByName() {
    assertThat(refusalOf(option -> option.use("x"))).isEqualTo("option odd covers no primary item");
    assertThat(refusalOf(option -> option.cover("x")))
        .isEqualTo("option odd has x, which is not a declared primary item");
    assertThat(refusalOf(option -> option.colour("a", 1)))
        .isEqualTo("option odd has a, which is not a declared secondary item");
    assertThat(refusalOf(option -> {
          option.colour("x", 1);
          option.use("x");
        }))
        .isEqualTo("option odd has item x twice");
    assertThat(refusal(() -> ExactCover.of(List.of(1, 2, 1))))
        .isEqualTo("item 1 is declared twice");
  }

  @Test
  void option_usedAfterItsCall_isRefused() {
    List<ExactCover.Option<String, String>> kept = new ArrayList<>();
    ITEMS.options(List.of("a"), (name, option) -> {
      option.cover(name);
      kept.add(option);
    });
    assertThat(assertThrows(IllegalStateException.class, () -> kept.get(0).cover("b")))
        .hasMessageThat()
        .isEqualTo("option a has been described already");
    assertThrows(IllegalStateException.class, () -> kept.get(0).cost(1));
  }

  @Test
  void cheapest_costsAtTheLimit_areExact_andPastItRefused() {
    long limit = 1L << 60;
    List<Long> costs = List.of(limit, -limit, limit - 1, 1 - limit);
    Backtracking<List<Long>> search = ITEMS.options(costs, (cost, option) -> {
      option.cover(cost % 2 == 0 ? "a" : "b");
      option.cost(cost);
    });
    assertThat(search.cheapest().orElseThrow()).containsExactly(-limit, 1 - limit);
    Outcome.Stopped<?> stopped =
        (Outcome.Stopped<?>) search.cheapest(Budget.unlimited().withMaxNodes(1));
    assertThat(stopped.lowerBound()).hasValue(1 - 2 * limit);

    for (long cost : new long[] {limit + 1, -limit - 1}) {
      assertThat(refusalOf(option -> {
            option.cover("a");
            option.cost(cost);
          }))
          .isEqualTo("the cost " + cost + " is past the limit of " + limit
              + " either way for 2 primary items");
    }
  }

  @Test
  void first_aHundredThousandItems_takesLinearMemoryAndNodes() {
    int items = 100_000;
    Outcome<List<Integer>> first = ExactCover.of(range(items))
        .options(range(2 * items), (number, option) -> option.cover(number / 2))
        .first();
    assertThat(first.orElseThrow())
        .isEqualTo(range(items).stream().map(i -> 2 * i).toList());
    assertThat(first.work().nodes()).isEqualTo(items + 1);
    assertThat(first.work().peakBytes()).isLessThan(150L * items);
  }

  @Test
  void solutions_tenMillion_fitA64MegabyteHeap() {
    assertThat(ChildJvm.run("64m", TenMillion.class, "" + OutsideData.isExhaustive()))
        .isEqualTo(new ChildJvm(0, OutsideData.isExhaustive() ? "ok ok ok ok " : "ok ", ""));
  }

  static final class TenMillion {
    public static void main(String[] arguments) {
      Backtracking<List<Integer>> digits =
          ExactCover.of(range(7)).options(range(70), (number, option) -> option.cover(number / 10));
      report(digits.solutions().filter(solution -> solution.size() == 7).count());
      if (Boolean.parseBoolean(arguments[0])) {
        report(digits.forEachSolution(solution -> true).value());
        report(digits.threads(Threads.of(2)).forEachSolution(solution -> true).value());
        report(Sudoku.search(SudokuGrid.empty(SudokuLayout.classic()))
            .solutions()
            .limit(10_000_000)
            .count());
      }
    }

    private static void report(long count) {
      System.out.print(count == 10_000_000 ? "ok " : count + " ");
    }
  }
}
