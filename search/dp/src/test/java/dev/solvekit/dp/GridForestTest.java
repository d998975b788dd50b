package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.GridDpTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import org.junit.jupiter.api.Test;

final class GridForestTest {
  /** Reads arrows, with {@code o} for a root and {@code #} for no data. */
  private static GridForest draw(String picture) {
    CharGrid arrows = CharGrid.parse(picture);
    return GridForest.over(arrows, Offset.ORTHOGONAL, (row, column) -> switch (arrows.get(
        row, column)) {
      case 'o' -> GridForest.ROOT;
      case '#' -> GridForest.NO_DATA;
      case '?' -> -3;
      default -> "^<>v!".indexOf(arrows.get(row, column));
    });
  }

  @Test
  void forest_followsAndCountsThePaths() {
    GridForest forest = draw("""
        >v<#
        o<^<
        ^o^#""");
    assertThat(forest.accumulations()).isEqualTo(IntGrid.parse("1 6 4 0\n9 7 3 1\n1 1 1 0"));
    assertThat(forest.accumulation(1, 0)).isEqualTo(9);
    assertThat(forest.next(Cell.of(1, 2))).hasValue(Cell.of(0, 2));
    assertThat(forest.next(Cell.of(1, 0))).isEmpty();
    assertThat(forest.next(Cell.of(0, 3))).isEmpty();
    assertThat(forest.pathFrom(Cell.of(0, 0)).toString())
        .isEqualTo("[(0, 0), (0, 1), (1, 1), (1, 0)]");
    assertThat(forest.pathFrom(Cell.of(0, 3))).isEmpty();
  }

  @Test
  void over_cycle_showsItsCells() {
    assertThat(assertThrows(GridCycleException.class, () -> draw(">>v\no^<"))
            .cells()
            .toString())
        .isEqualTo("[(0, 1), (0, 2), (1, 2), (1, 1)]");
  }

  @Test
  void over_badChoice_namesTheCell() {
    assertRefused("step 2 leaves the grid from (0, 1)", () -> draw("o>\noo"));
    assertRefused("there is no step 4 to take from (0, 1)", () -> draw("o!"));
    assertRefused("there is no step -3 to take from (0, 0)", () -> draw("?o"));
    assertRefused("a step enters (0, 1), which has no data", () -> draw(">#"));
    assertRefused("a step enters (0, 0), which has no data", () -> draw("#<"));
  }
}
