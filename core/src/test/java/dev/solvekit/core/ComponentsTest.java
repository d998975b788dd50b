package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.core.Offset.ORTHOGONAL;
import static dev.solvekit.core.Offset.SURROUNDING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

final class ComponentsTest {
  private static final List<Offset> LEAPS =
      List.of(Offset.of(1, -2), Offset.of(-1, 2), Offset.of(0, 3), Offset.of(0, -3));

  /** A breadth-first search from each cell that has no label yet. */
  private static final class Naive {
    final Map<Cell, Integer> labels = new HashMap<>();
    final List<List<Cell>> members = new ArrayList<>();

    Naive(BitGrid mask, List<Offset> steps, BiPredicate<Cell, Cell> joins) {
      for (Cell first : mask.cells()) {
        if (labels.putIfAbsent(first, members.size()) == null) {
          List<Cell> found = new ArrayList<>(List.of(first));
          for (int i = 0; i < found.size(); i++) {
            for (Cell next : mask.neighbours(found.get(i), steps)) {
              if (mask.get(next)
                  && joins.test(found.get(i), next)
                  && labels.putIfAbsent(next, members.size()) == null) {
                found.add(next);
              }
            }
          }
          members.add(found);
        }
      }
    }

    int labelOf(Cell cell) {
      return labels.getOrDefault(cell, -1);
    }

    long perimeter(int label) {
      return members.get(label).stream()
          .flatMap(cell -> ORTHOGONAL.stream().map(cell::plus))
          .filter(beside -> labelOf(beside) != label)
          .count();
    }

    List<Cell> joinedTo(Predicate<Cell> isSeed) {
      return members.stream()
          .filter(cells -> cells.stream().anyMatch(isSeed))
          .flatMap(List::stream)
          .sorted()
          .toList();
    }
  }

  @Provide
  Arbitrary<BitGrid> masks() {
    return Combinators.combine(
            Arbitraries.integers().between(1, 9),
            Arbitraries.oneOf(
                Arbitraries.integers().between(1, 20), Arbitraries.of(63, 64, 65, 128, 150)),
            Arbitraries.of(0, 20, 45, 60, 70, 90, 100),
            Arbitraries.randoms())
        .as((rows, columns, percent, random) ->
            BitGrid.generate(rows, columns, (row, column) -> random.nextInt(100) < percent));
  }

  @Provide
  Arbitrary<List<Offset>> neighbours() {
    return Arbitraries.of(List.of(ORTHOGONAL, SURROUNDING, LEAPS));
  }

  @Property
  void of_mask_agreesWithASearch(
      @ForAll("masks") BitGrid mask, @ForAll("neighbours") List<Offset> steps) {
    Components components = Components.of(mask, steps);

    assertAgree(components, new Naive(mask, steps, (a, b) -> true), mask, steps);
    Statistics.collect(Math.min(2, components.count()));
    Statistics.coverage(seen ->
        List.of(0, 1, 2).forEach(count -> seen.check(count).count(n -> n > 0)));
  }

  @Property
  void of_rule_agreesWithASearch(
      @ForAll("masks") BitGrid mask,
      @ForAll("neighbours") List<Offset> steps,
      @ForAll Random random) {
    IntGrid heights =
        IntGrid.generate(mask.rows(), mask.columns(), (row, column) -> random.nextInt(5));
    BiPredicate<Cell, Cell> gentle = (a, b) -> Math.abs(heights.get(a) - heights.get(b)) <= 1;
    BiPredicate<Cell, Cell> inOrder = (a, b) -> a.compareTo(b) < 0 && gentle.test(a, b);
    BitGrid all = mask.or(mask.complement());

    assertAgree(Components.of(mask, steps, inOrder), new Naive(mask, steps, gentle), mask, steps);
    assertAgree(
        Components.partition(heights, steps, gentle), new Naive(all, steps, gentle), all, steps);
  }

  @Property
  void ofEqual_agreesWithASearch(
      @ForAll("masks") BitGrid shape,
      @ForAll("neighbours") List<Offset> steps,
      @ForAll Random random) {
    CharGrid letters =
        CharGrid.generate(shape.rows(), shape.columns(), (row, column) -> 'a' + random.nextInt(3));
    IntGrid extremes = letters.map(letter -> letter == 'c' ? -1 : letter << 31);
    BitGrid all = BitGrid.filled(shape.rows(), shape.columns(), true);
    Naive naive = new Naive(all, steps, (a, b) -> letters.get(a) == letters.get(b));

    assertAgree(Components.ofEqual(letters, steps), naive, all, steps);
    assertAgree(Components.ofEqual(extremes, steps), naive, all, steps);
  }

  private static void assertAgree(Components ours, Naive naive, Grid grid, List<Offset> steps) {
    int rows = grid.rows();
    int columns = grid.columns();
    IntGrid labels =
        IntGrid.generate(rows, columns, (row, column) -> naive.labelOf(Cell.of(row, column)));
    assertThat(ours.count()).isEqualTo(naive.members.size());
    assertThat(ours.labelsOr(-1)).isEqualTo(labels);
    assertThat(IntGrid.generate(
            rows, columns, (row, column) -> ours.label(Cell.of(row, column)).orElse(-1)))
        .isEqualTo(labels);
    assertThat(ours.where(label -> label % 2 == 1))
        .isEqualTo(labels.where(label -> label % 2 == 1));
    assertThat(ours.largestSize())
        .isEqualTo(naive.members.stream().mapToInt(List::size).max().orElse(0));
    assertThat(IntGrid.generate(rows, columns, ours::sizeAround))
        .isEqualTo(IntGrid.generate(
            rows,
            columns,
            (row, column) -> steps.stream()
                .mapToInt(step -> naive.labelOf(Cell.of(row, column).plus(step)))
                .distinct()
                .map(label -> label < 0 ? 0 : naive.members.get(label).size())
                .sum()));
    for (int label = 0; label < ours.count(); label++) {
      List<Cell> cells = naive.members.get(label);
      IntSummaryStatistics down = cells.stream().mapToInt(Cell::row).summaryStatistics();
      IntSummaryStatistics across = cells.stream().mapToInt(Cell::column).summaryStatistics();
      Bounds bounds = ours.bounds(label);
      assertThat(ours.size(label)).isEqualTo(cells.size());
      assertThat(ours.perimeter(label)).isEqualTo(naive.perimeter(label));
      assertThat(List.of(bounds.top(), bounds.left(), bounds.bottom(), bounds.right()))
          .isEqualTo(List.of(down.getMin(), across.getMin(), down.getMax(), across.getMax()));
    }
  }

  @Property
  void flood_agreesWithASearch(
      @ForAll("masks") BitGrid mask, @ForAll boolean diagonals, @ForAll Random random) {
    List<Offset> steps = diagonals ? SURROUNDING : ORTHOGONAL;
    Naive naive = new Naive(mask, steps, (a, b) -> true);
    Cell seed = mask.cellAt(random.nextInt(mask.cellCount()));
    BitGrid seeds =
        BitGrid.generate(mask.rows(), mask.columns(), (row, column) -> random.nextInt(30) == 0);
    long perimeters = 0;
    for (int label = 0; label < naive.members.size(); label++) {
      perimeters += naive.perimeter(label);
    }

    assertThat(mask.flood(seed, steps).cells()).isEqualTo(naive.joinedTo(seed::equals));
    assertThat(mask.flood(seeds, steps).cells()).isEqualTo(naive.joinedTo(seeds::get));
    assertThat(mask.floodFromOutside(steps).cells())
        .isEqualTo(naive.joinedTo(cell -> mask.neighbours(cell, ORTHOGONAL).size() < 4));
    assertThat(mask.perimeter()).isEqualTo(perimeters);
  }

  @Test
  void aSerpentOfHalfAMillionCells_isOneComponent() {
    BitGrid serpent = BitGrid.generate(
        1000, 999, (row, column) -> column % 2 == 0 || row == (column % 4 == 1 ? 999 : 0));

    assertThat(Components.of(serpent, ORTHOGONAL).count()).isEqualTo(1);
    assertThat(serpent.flood(Cell.of(0, 0), ORTHOGONAL)).isEqualTo(serpent);
  }

  @Test
  void badArguments_areNamed() {
    BitGrid mask = BitGrid.parse("#.#");
    Components two = Components.of(mask, ORTHOGONAL);

    assertThat(assertThrows(IllegalArgumentException.class, () -> two.size(2)))
        .hasMessageThat()
        .isEqualTo("no label 2 among 2 components");
    assertThrows(IllegalArgumentException.class, () -> two.bounds(-1));
    assertThrows(IllegalArgumentException.class, () -> two.sizeAround(0, 3));
    assertThat(assertThrows(
            IllegalArgumentException.class, () -> Components.of(mask, List.of(Offset.of(0, 1)))))
        .hasMessageThat()
        .contains("not the way back");
    assertThat(assertThrows(IllegalArgumentException.class, () -> mask.flood(Cell.of(0, 0), LEAPS)))
        .hasMessageThat()
        .contains("4 or the 8");
    assertThrows(IllegalArgumentException.class, () -> mask.flood(BitGrid.parse("#"), ORTHOGONAL));
  }
}
