package dev.solvekit.dp.problems;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.dp.problems.Downhill.Descents;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class DownhillTest {
  private static long countOneByOne(IntGrid heights, List<Offset> steps, Cell cell, Cell goal) {
    return cell.equals(goal)
        ? 1
        : steps.stream()
            .map(cell::plus)
            .filter(next -> heights.contains(next) && heights.get(next) < heights.get(cell))
            .mapToLong(next -> countOneByOne(heights, steps, next, goal))
            .sum();
  }

  static void assertDescends(
      IntGrid heights, List<Offset> steps, List<Cell> path, Cell start, Cell goal) {
    assertThat(path.get(0)).isEqualTo(start);
    assertThat(path.get(path.size() - 1)).isEqualTo(goal);
    for (int i = 1; i < path.size(); i++) {
      assertThat(steps).contains(path.get(i).minus(path.get(i - 1)));
      assertThat(heights.get(path.get(i))).isLessThan(heights.get(path.get(i - 1)));
    }
  }

  @Property
  void solve_matchesCountingOneByOne(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    IntGrid heights = IntGrid.generate(
        random.nextInt(1, 6), random.nextInt(1, 6), (r, c) -> random.nextInt(5) - 2 * (r + c));
    Cell start = heights.cellAt(random.nextInt(heights.cellCount()) / 3);
    Cell goal = heights.cellAt(random.nextInt(heights.cellCount()));
    List<Offset> steps = diagonals ? Offset.SURROUNDING : Offset.ORTHOGONAL;
    Downhill hill = Downhill.on(heights).to(goal).from(start).steps(steps);

    BigInteger expected = BigInteger.valueOf(countOneByOne(heights, steps, start, goal));
    assertThat(hill.count()).isEqualTo(expected);
    assertThat(hill.counts().get(start)).isEqualTo(expected);
    if (expected.signum() == 0) {
      assertThat(hill.solve()).isEqualTo(Outcome.impossible());
    } else {
      Descents descents = hill.solve().orElseThrow();
      assertThat(descents.count()).isEqualTo(expected);
      assertDescends(heights, steps, descents.path(), start, goal);
    }
  }

  @Test
  void count_plainSlope_passes32Bits() {
    assertThat(Downhill.on(IntGrid.generate(18, 18, (row, column) -> -row - column))
            .count())
        .isEqualTo(BigInteger.valueOf(2_333_606_220L));
  }

  @Test
  void solve_millionCellDescent_needsNoDeepStackOrLargeHeap() {
    ChildJvm run = ChildJvm.run("128m", LongValley.class);
    assertThat(run.err()).isEmpty();
    assertThat(run.out().strip()).isEqualTo("Descents[count 1, a path of 1000999 cells]");
  }

  /** A valley that winds to and fro between walls, turning at every second cell. */
  static final class LongValley {
    private LongValley() {}

    public static void main(String[] arguments) {
      int rows = 500_500;
      IntGrid heights = IntGrid.generate(rows, 3, (row, column) -> {
        int along = row % 2 == 1 ? 3 : row % 4 == 0 ? column : 2 - column;
        boolean isWall = row % 2 == 1 && column != (row % 4 == 1 ? 2 : 0);
        return isWall ? 1 : -(row / 2 * 4 + along);
      });
      System.out.println(Downhill.on(heights).to(Cell.of(rows - 2, 0)).solve().orElseThrow());
    }
  }

  @Test
  void solve_takesTheFewestStepsAndAvoidsTheMask() {
    Downhill hill = Downhill.on(IntGrid.parse("9 8 7\n6 5 4")).steps(Offset.SURROUNDING);
    assertThat(hill.solve().orElseThrow().path().toString()).isEqualTo("[(0, 0), (0, 1), (1, 2)]");
    assertThat(
            hill.without(BitGrid.parse(".#.\n...")).solve().orElseThrow().path().toString())
        .isEqualTo("[(0, 0), (1, 1), (1, 2)]");
  }

  @Test
  void descents_isAValue() {
    new EqualsTester()
        .addEqualityGroup(solve("3 2\n2 1"), solve("9 5\n4 0"))
        .addEqualityGroup(solve("3 2\n3 1"))
        .addEqualityGroup(solve("3 3\n2 1"))
        .testEquals();
  }

  private static Descents solve(String heights) {
    return Downhill.on(IntGrid.parse(heights)).solve().orElseThrow();
  }

  @Test
  void from_cellOutside_isRefused() {
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> Downhill.on(IntGrid.parse("1")).from(Cell.of(0, 1))))
        .hasMessageThat()
        .isEqualTo("cell (0, 1) is outside the grid of 1 x 1");
  }

  @Test
  void count_judgesCases_givesTheirAnswers() throws IOException {
    int cases = 0;
    try (DirectoryStream<Path> inputs =
        Files.newDirectoryStream(OutsideData.path("judge/downhill"), "*.in")) {
      for (Path input : inputs) {
        String text = Files.readString(input);
        String answer = Files.readString(Path.of(input.toString().replaceAll("in$", "out")));
        assertWithMessage("%s", input)
            .that(Downhill.on(IntGrid.parse(text.substring(text.indexOf('\n')))).count())
            .isEqualTo(new BigInteger(answer.strip()));
        cases++;
      }
    }
    assertThat(cases).isAtLeast(2);
  }
}
