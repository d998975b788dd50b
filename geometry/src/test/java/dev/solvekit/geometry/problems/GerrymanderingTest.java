package dev.solvekit.geometry.problems;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.problems.NaiveDivisions.Candidate;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class GerrymanderingTest {
  enum Kind {
    EVEN,
    FLAT,
    TIED,
    HUGE,
    DOMINANT_CELL,
    DOZEN_CELLS,
    DOZEN_IN_A_ROW,
    EMPTY;

    IntGrid generate(int rows, int columns, long seed) {
      Random random = new Random(seed);
      int[] cells = new int[rows * columns];
      Arrays.setAll(cells, i -> switch (this) {
        case EVEN, DOMINANT_CELL -> random.nextInt(1, 101);
        case FLAT -> 7;
        case TIED -> random.nextInt(2);
        case HUGE -> Integer.MAX_VALUE - random.nextInt(1 << 30);
        case DOZEN_CELLS, DOZEN_IN_A_ROW, EMPTY -> 0;
      });
      if (this == DOMINANT_CELL) {
        cells[random.nextInt(cells.length)] = 1_000_000_000;
      } else if (this == DOZEN_CELLS || this == DOZEN_IN_A_ROW) {
        int from = this == DOZEN_CELLS ? 0 : random.nextInt(rows) * columns;
        int to = this == DOZEN_CELLS ? cells.length : from + columns;
        random.ints(12, from, to).forEach(cell -> cells[cell] = random.nextInt(1, 1000));
      }
      return IntGrid.copyOf(rows, columns, cells);
    }
  }

  /** Replays a division by the rules alone. */
  private static void assertTrueOf(IntGrid grid, Division division) {
    Candidate candidate = Candidate.of(division);
    assertWithMessage("%s fits", division).that(candidate.fits(grid)).isTrue();
    assertThat(division.totals()).isEqualTo(candidate.totals(grid));
    assertThat(division.gap()).isEqualTo(candidate.gap(grid));
  }

  @Property
  void solve_matchesExhaustiveSearch(
      @ForAll Kind kind,
      @ForAll @IntRange(min = 3, max = 14) int rows,
      @ForAll @IntRange(min = 3, max = 14) int columns,
      @ForAll long seed) {
    IntGrid grid = kind.generate(rows, columns, seed);
    Division division = Gerrymandering.solve(grid).orElseThrow();
    Candidate expected = NaiveDivisions.firstBest(grid);
    assertThat(Candidate.of(division)).isEqualTo(expected);
    assertTrueOf(grid, division);
    assertThat(IntGrid.generate(rows, columns, (r, c) -> division.districtOf(Cell.of(r, c))))
        .isEqualTo(IntGrid.generate(rows, columns, expected::districtOf));
    assertThat(division.districts().stream().mapToLong(Region::area).sum())
        .isEqualTo(rows * columns);
  }

  @Property(tries = 300)
  void solve_stopped_givesADivisionAndABound(
      @ForAll Kind kind,
      @ForAll @IntRange(min = 3, max = 60) int rows,
      @ForAll @IntRange(min = 3, max = 60) int columns,
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 900) int boxes) {
    IntGrid grid = kind.generate(rows, columns, seed);
    Outcome<Division> whole = Gerrymandering.solve(grid);
    Outcome<Division> part =
        Gerrymandering.solve(grid, Budget.unlimited().withMaxNodes(rows + boxes));
    if (part instanceof Outcome.Stopped<Division> stopped) {
      assertTrueOf(grid, stopped.best().orElseThrow());
      assertThat(stopped.lowerBound().orElseThrow()).isAtLeast(0);
      assertThat(stopped.lowerBound().orElseThrow())
          .isAtMost(whole.orElseThrow().gap());
    } else {
      assertThat(part).isEqualTo(whole);
    }
  }

  @Test
  void solve_stoppedLate_beatsTheFirstGuess() {
    IntGrid grid = Kind.DOMINANT_CELL.generate(200, 200, 1);
    Outcome.Stopped<Division> early = stoppedAfter(grid, 202);
    Outcome.Stopped<Division> late =
        stoppedAfter(grid, Gerrymandering.solve(grid).work().nodes() - 1);
    assertThat(Candidate.of(early.best().orElseThrow())).isEqualTo(new Candidate(33, 99, 66, 66));
    assertThat(late.best().orElseThrow().gap())
        .isLessThan(early.best().orElseThrow().gap());
    assertThat(late.lowerBound().orElseThrow()).isGreaterThan(990_000_000);
  }

  private static Outcome.Stopped<Division> stoppedAfter(IntGrid grid, long nodes) {
    return (Outcome.Stopped<Division>)
        Gerrymandering.solve(grid, Budget.unlimited().withMaxNodes(nodes));
  }

  @Test
  void solve_millionCells_needsFewBoxesOfAnyKind() {
    for (Kind kind : Kind.values()) {
      for (int seed = 0; seed < (OutsideData.isExhaustive() ? 30 : 1); seed++) {
        IntGrid grid = kind.generate(1000, 1000, seed);
        Outcome<Division> outcome = Gerrymandering.solve(grid);
        boolean isLumpy = kind.name().startsWith("DO");
        assertWithMessage("nodes for %s, seed %s", kind, seed)
            .that(outcome.work().nodes())
            .isLessThan(isLumpy ? 100_000 : 2000);
        assertTrueOf(grid, outcome.orElseThrow());
      }
    }
  }

  @Test
  void solve_gridTooSmall_isImpossible() {
    assertThat(Gerrymandering.solve(Kind.EVEN.generate(2, 50, 0))).isEqualTo(Outcome.impossible());
    assertThat(Gerrymandering.solve(Kind.EVEN.generate(50, 2, 0))).isEqualTo(Outcome.impossible());
    assertThat(Gerrymandering.solve(IntGrid.parse("5"))).isEqualTo(Outcome.impossible());
  }

  @Test
  void solve_negativeCell_isRefused() {
    IntGrid grid = IntGrid.parse("1 1 1\n1 0 -4\n1 1 1");
    assertThat(assertThrows(IllegalArgumentException.class, () -> Gerrymandering.solve(grid)))
        .hasMessageThat()
        .isEqualTo("negative population at (1, 2): -4");
  }

  @Test
  void division_isAValue() {
    Division division = solve("1 2 3\n4 5 6\n7 8 9");
    new EqualsTester()
        .addEqualityGroup(division, solve("1 2 3\n4 5 6\n7 8 9"))
        .addEqualityGroup(solve("2 2 3\n4 5 6\n7 8 9"))
        .addEqualityGroup(solve("1 2 3\n4 5 6\n7 8 9\n0 0 0"))
        .testEquals();
    assertThat(division.toString())
        .isEqualTo("Division[top (0, 1), lengths 1 and 1, totals [1, 3, 7, 9, 25]]");
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> division.districtOf(Cell.of(3, 0))))
        .hasMessageThat()
        .isEqualTo("cell (3, 0) is outside the grid");
  }

  private static Division solve(String grid) {
    return Gerrymandering.solve(IntGrid.parse(grid)).orElseThrow();
  }

  @Test
  void solve_judgesCases_givesTheirAnswers() throws IOException {
    int cases = 0;
    try (DirectoryStream<Path> inputs =
        Files.newDirectoryStream(OutsideData.path("judge/gerrymandering"), "*.in")) {
      for (Path input : inputs) {
        String text = Files.readString(input);
        String answer = Files.readString(Path.of(input.toString().replaceAll("in$", "out")));
        assertWithMessage("%s", input)
            .that(solve(text.substring(text.indexOf('\n'))).gap())
            .isEqualTo(Long.parseLong(answer.strip()));
        cases++;
      }
    }
    assertThat(cases).isAtLeast(3);
  }
}
