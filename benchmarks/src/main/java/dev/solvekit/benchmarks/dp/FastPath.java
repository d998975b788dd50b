package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.StateDp;
import dev.solvekit.geometry.RegionSums;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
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

  /** Counts to a goal by the four sides have a loop of their own, unless there is a mask. */
  ORTHOGONAL_COUNTS {
    @Override
    public Supplier<Object> task(boolean isOn) {
      GridDp descents =
          GridDp.over(Terrain.SLOPE.heights(SIDE)).to(Terrain.SLOPE.goal(SIDE)).descending();
      GridDp dp = isOn ? descents : descents.without(BitGrid.filled(SIDE, SIDE, false));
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

  /** The first slice is on the border, and under a first axis of one value that is every state. */
  INNER_LOOP {
    @Override
    public Supplier<Object> task(boolean isOn) {
      Axis rows = Axis.below(32);
      Axis single = Axis.below(1);
      StateDp dp = StateDp.over(isOn ? rows : single, isOn ? single : rows, Axis.below(SIDE))
          .sweep();
      DpFunctions.ToLong3 recurrence = isOn
          ? (at, i, zero, j) -> at.valueOr(i - 1, 0, j - 1, 1)
              + at.valueOr(i - 1, 0, j, 2)
              - at.valueOr(i - 1, 0, j + 1, 3)
          : (at, zero, i, j) -> at.valueOr(0, i - 1, j - 1, 1)
              + at.valueOr(0, i - 1, j, 2)
              - at.valueOr(0, i - 1, j + 1, 3);
      int[] end = {isOn ? rows.max() : 0, isOn ? 0 : rows.max(), SIDE - 1};
      return () ->
          LongStream.range(0, 64).map(round -> dp.longs(recurrence).get(end)).sum();
    }
  },

  /** Only a short last axis that begins at 0 is written out. */
  LANES {
    @Override
    public Supplier<Object> task(boolean isOn) {
      StateDp dp = StateDp.over(
              Axis.below(SIDE), Axis.below(SIDE), isOn ? Axis.between(0, 1) : Axis.between(1, 2))
          .sweep();
      int other = isOn ? 0 : 2;
      return () -> dp.longs((at, i, j, way) -> way == 1
              ? at.valueOr(i - 1, j, 1, 1) + at.valueOr(i - 1, j, other, 2)
              : at.valueOr(i, j - 1, 1, 3) ^ at.valueOr(i, j - 1, other, 4))
          .get(SIDE - 1, SIDE - 1, 1);
    }
  },

  /**
   * A wrapper that spends its warm-up idle leaves the recurrence within it none. That is written
   * twice, as each lambda has one profile.
   */
  WARM_UP {
    @Override
    public Supplier<Object> task(boolean isOn) {
      Axis rows = Axis.below(SIDE);
      StateDp dp = StateDp.over(rows, Axis.below(SIDE));
      String text = "abcab".repeat(SIDE);
      if (isOn) {
        return () -> dp.sweep()
            .maximize((at, i, j) -> {
              at.option(0);
              at.option(text.charAt(i) == text.charAt(j) ? 3 : 0).plus(i - 1, j - 1);
              at.option(text.charAt(i) == 'a' ? 1 : 0).plus(i - 1, j);
              at.option(text.charAt(j) == 'b' ? 1 : 0).plus(i, j - 1);
              at.option(1).plus(i - 1, j + 1);
            })
            .get(SIDE - 1, SIDE - 1);
      }
      DpFunctions.Visit2<DpView.Options> recurrence = (at, i, j) -> {
        at.option(0);
        at.option(text.charAt(i) == text.charAt(j) ? 3 : 0).plus(i - 1, j - 1);
        at.option(text.charAt(i) == 'a' ? 1 : 0).plus(i - 1, j);
        at.option(text.charAt(j) == 'b' ? 1 : 0).plus(i, j - 1);
        at.option(1).plus(i - 1, j + 1);
      };
      boolean[] isIdle = {true};
      DpFunctions.Visit2<DpView.Options> wrapper = (at, i, j) -> {
        if (!isIdle[0]) {
          recurrence.visit(at, i, j);
        }
      };
      // In another order, so that the loops that are timed are new.
      dp.sweep(rows).maximize(wrapper).get(0, SIDE - 1);
      isIdle[0] = false;
      return () -> dp.sweep().maximize(wrapper).get(SIDE - 1, SIDE - 1);
    }
  },

  /** The best of a state's options is chosen without a branch; {@code Math.min} may have one. */
  OPTIONS {
    @Override
    public Supplier<Object> task(boolean isOn) {
      StateDp dp = StateDp.over(Axis.below(SIDE), Axis.below(SIDE)).sweep();
      int[] tolls = new Random(1).ints(SIDE * SIDE, 0, 100).toArray();
      if (!isOn) {
        return () -> dp.longs((at, i, j) -> i == 0 || j == 0
                ? i + j
                : tolls[i * SIDE + j]
                    + Math.min(
                        Math.min(at.value(i - 1, j - 1), at.value(i - 1, j)), at.value(i, j - 1)))
            .get(SIDE - 1, SIDE - 1);
      }
      return () -> dp.minimize((at, i, j) -> {
            if (i == 0 || j == 0) {
              at.option(i + j);
            } else {
              at.option(tolls[i * SIDE + j]).plus(i - 1, j - 1);
              at.option(tolls[i * SIDE + j]).plus(i - 1, j);
              at.option(tolls[i * SIDE + j]).plus(i, j - 1);
            }
          })
          .get(SIDE - 1, SIDE - 1)
          .orElseThrow();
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
