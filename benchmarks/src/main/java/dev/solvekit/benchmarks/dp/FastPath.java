package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.StateDp;
import dev.solvekit.geometry.RegionSums;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The fast paths of DP and region sums, each with a way to state a problem that takes it or not.
 */
public enum FastPath {
  /** Two steps that never fit the grid still rule out every order of sweeping. */
  GRID_SWEEP {
    @Override
    public Supplier<Object> task(boolean isOn) {
      List<Offset> steps = List.of(
          Offset.of(0, 1),
          Offset.of(1, 0),
          Offset.of(1, 1),
          Offset.of(SIDE, 0),
          Offset.of(isOn ? SIDE : -SIDE, 0));
      GridDp dp = GridDp.over(SIDE, SIDE).steps(steps);
      return () -> dp.longs(at ->
              1 + Math.min(at.afterOr(0, 0), Math.min(at.afterOr(1, 0), at.afterOr(2, 0))))
          .getLong(0, 0);
    }
  },

  /** Only the first step to each side has a branch of its own, and the rule picks which to use. */
  STEPS_WRITTEN_OUT {
    @Override
    public Supplier<Object> task(boolean isOn) {
      List<Offset> twice =
          Stream.of(Offset.ORTHOGONAL, Offset.ORTHOGONAL).flatMap(List::stream).toList();
      GridDp slope = GridDp.over(Terrain.SLOPE.heights(SIDE));
      GridDp dp = isOn
          ? slope.whereStep(step -> step.toValue() < step.fromValue())
          : slope
              .steps(twice)
              .whereStep(step -> step.index() >= 4 && step.toValue() < step.fromValue());
      return () -> dp.pathCountsModulo(RecursiveMemo.MODULUS).getLong(0, 0);
    }
  },

  /**
   * Counts to a goal by the four sides have a loop of their own, unless there is a rule on steps.
   */
  ORTHOGONAL_COUNTS {
    @Override
    public Supplier<Object> task(boolean isOn) {
      GridDp descents =
          GridDp.over(Terrain.SLOPE.heights(SIDE)).to(Terrain.SLOPE.goal(SIDE)).descending();
      GridDp dp = isOn ? descents : descents.whereStep(step -> true);
      return () -> dp.pathCountsModulo(RecursiveMemo.MODULUS).getLong(0, 0);
    }
  },

  /** One exact count is first tried in a {@code long}; a table of them is not. */
  COUNT_IN_A_LONG {
    @Override
    public Supplier<Object> task(boolean isOn) {
      IntGrid comb = IntGrid.generate(SIDE, SIDE, (row, column) -> -row * SIDE - column);
      GridDp dp = GridDp.over(comb).descending();
      Cell goal = Cell.of(0, SIDE - 1);
      return () ->
          isOn ? dp.countPaths(Cell.of(0, 0), goal) : dp.to(goal).pathCounts().get(Cell.of(0, 0));
    }
  },

  /** Recurrences behind one class share one copy of the loop, which then inlines none of them. */
  OWN_LOOP {
    @Override
    public Supplier<Object> task(boolean isOn) {
      StateDp dp = StateDp.over(Axis.below(SIDE), Axis.below(SIDE)).sweep();
      List<DpFunctions.ToLong2> recurrences = List.of(
          (at, i, j) -> at.valueOr(i - 1, j, 1) ^ at.valueOr(i, j - 1, 2),
          (at, i, j) -> at.valueOr(i - 1, j, 3) - at.valueOr(i, j - 1, 4),
          (at, i, j) -> at.valueOr(i - 1, j, 5) + at.valueOr(i - 1, j - 1, 6));
      return () -> recurrences.stream()
          .map(own -> isOn ? dp.longs(own) : dp.longs((at, i, j) -> own.valueOf(at, i, j)))
          .map(table -> table.get(SIDE - 1, SIDE - 1))
          .toList();
    }
  },

  /** One large cell outside the rectangles makes the table of sums twice as wide. */
  NARROW_SUMS {
    @Override
    public Supplier<Object> task(boolean isOn) {
      RegionSums sums = RegionSums.of(IntGrid.generate(
          1000,
          1000,
          (row, column) -> row + column == 0 && !isOn ? Integer.MAX_VALUE : column % 9));
      int[] numbers = new Random(1).ints(4_000_000, 1, 500).toArray();
      return () -> {
        long total = 0;
        for (int i = 0; i < numbers.length; i += 4) {
          total += sums.sumRectangle(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]);
        }
        return total;
      };
    }
  };

  private static final int SIDE = 2000;

  /** Returns the work to time. Both kinds give the same answer. */
  public abstract Supplier<Object> task(boolean isOn);
}
