package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.capped;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.problems.JanggiElephant.Hop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class JanggiElephantTest {
  private static List<Hop> legalHops(Cell from, Cell king, int rows, int columns) {
    List<Hop> hops = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Offset out = direction.offset();
      for (int side : new int[] {-1, 1}) {
        Offset diagonal =
            out.rows() == 0 ? Offset.of(side, out.columns()) : Offset.of(out.rows(), side);
        Cell first = from.plus(out);
        Cell second = first.plus(diagonal);
        Cell to = second.plus(diagonal);
        boolean inside =
            to.row() >= 0 && to.row() < rows && to.column() >= 0 && to.column() < columns;
        if (inside && !first.equals(king) && !second.equals(king)) {
          hops.add(new Hop(from, first, second, to));
        }
      }
    }
    return hops;
  }

  @Property(tries = 500)
  void solve_randomBoard_agreesWithThePlainRules(@ForAll long seed) {
    Random random = new Random(seed);
    int rows = 3 + random.nextInt(10);
    int columns = 3 + random.nextInt(10);
    Cell elephant = Cell.of(random.nextInt(rows), random.nextInt(columns));
    Cell king = Cell.of(random.nextInt(rows), random.nextInt(columns));
    Assume.that(!king.equals(elephant));
    Map<Cell, Integer> depths = Plain.depths(
        List.of(elephant),
        from -> legalHops(from, king, rows, columns).stream().map(Hop::to).toList());

    JanggiElephant problem = JanggiElephant.on(rows, columns);
    if (!depths.containsKey(king)) {
      assertThat(problem.solve(elephant, king)).isEqualTo(Outcome.impossible());
      return;
    }
    int fewest = depths.get(king);
    List<Hop> hops = problem.maxMoves(fewest).solve(elephant, king).orElseThrow();
    assertThat(hops).hasSize(fewest);
    Cell at = elephant;
    for (Hop hop : hops) {
      assertThat(hop).isIn(legalHops(at, king, rows, columns));
      at = hop.to();
    }
    assertThat(at).isEqualTo(king);
    assertThat(problem.maxMoves(fewest - 1).solve(elephant, king)).isEqualTo(capped(fewest));
  }

  @Test
  void solve_kingOnTheSecondPoint_blocks() {
    assertThat(JanggiElephant.standard().solve(Cell.of(0, 1), Cell.of(1, 3)).orElseThrow())
        .hasSize(5);
  }

  /** With three rows, every move goes between the outer two. */
  @Test
  void solve_largeBoardWithNoWayToTheKing_isImpossible() {
    Outcome<List<Hop>> outcome = JanggiElephant.on(3, 300_000).solve(Cell.of(0, 0), Cell.of(1, 0));
    assertThat(outcome).isEqualTo(Outcome.impossible());
    assertThat(outcome.work().nodes()).isEqualTo(100_000);
  }

  @Test
  void badArguments_areNamed() {
    JanggiElephant standard = JanggiElephant.standard();
    Cell corner = Cell.of(9, 8);
    badArgument(
        () -> standard.solve(corner, corner), "the elephant and the king are both on (9, 8)");
    badArgument(
        () -> standard.solve(corner, Cell.of(8, 9)), "cell (8, 9) is outside the board of 10 x 9");
    badArgument(() -> standard.maxMoves(-1), "negative cap on moves: -1");
  }
}
