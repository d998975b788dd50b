package dev.solvekit.backtracking.problems;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

final class QueensTest {
  @Property
  void solutions_areThoseOfRecursion(@ForAll @IntRange(min = 1, max = 8) int n) {
    assertThat(Queens.search(n).solutions().toList())
        .containsExactlyElementsIn(byRecursion(n, List.of()));
  }

  @Example
  void count_thirteen() {
    assertThat(Queens.search(13).threads(Threads.of(2)).count()).isEqualTo(Count.exactly(73_712));
  }

  @Example
  void solve_largeBoard_placesQueensThatDoNotAttack() {
    List<Cell> queens = Queens.solve(200).orElseThrow();
    assertThat(queens).hasSize(200);
    for (int row = 0; row < 200; row++) {
      assertThat(queens.get(row).row()).isEqualTo(row);
      assertThat(isSafe(queens.get(row), queens.subList(0, row))).isTrue();
    }
  }

  @Example
  void solve_anySizeFromFour_neverBacktracks() {
    for (int n = 4; n <= 40; n++) {
      assertThat(Queens.solve(n).work().nodes()).isAtMost(n + 1);
    }
  }

  @Example
  void solve_three_isImpossible() {
    assertThat(Queens.solve(3)).isEqualTo(Outcome.impossible());
  }

  @Example
  void search_sizeOutOfRange_isRefused() {
    assertThrows(IllegalArgumentException.class, () -> Queens.search(0));
    assertThat(assertThrows(IllegalArgumentException.class, () -> Queens.search(1001)))
        .hasMessageThat()
        .isEqualTo("the size must be from 1 to 1000, not 1001");
  }

  private static List<List<Cell>> byRecursion(int n, List<Cell> placed) {
    if (placed.size() == n) {
      return List.of(placed);
    }
    List<List<Cell>> found = new ArrayList<>();
    for (int column = 0; column < n; column++) {
      List<Cell> more = new ArrayList<>(placed);
      more.add(Cell.of(placed.size(), column));
      if (isSafe(more.get(placed.size()), placed)) {
        found.addAll(byRecursion(n, more));
      }
    }
    return found;
  }

  private static boolean isSafe(Cell queen, List<Cell> above) {
    return above.stream()
        .noneMatch(other -> other.column() == queen.column()
            || Math.abs(other.column() - queen.column()) == queen.row() - other.row());
  }
}
