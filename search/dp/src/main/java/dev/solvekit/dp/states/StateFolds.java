package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.dp.counting.Modulus;
import java.util.DoubleSummaryStatistics;

/**
 * The queries over all states of a range. Each is one scan, so a sweep need keep no more for it.
 */
public final class StateFolds {
  private StateFolds() {}

  public static long sum(StateRange range, Meter meter) {
    Modulus modulus = range.store.problem.modulus();
    // The sum wraps freely, and is right in the end if it has wrapped as often up as down.
    long[] sumAndWraps = {0, 0};
    range.scan(meter, (firstRank, bits, count) -> {
      long sum = sumAndWraps[0];
      for (int i = 0; i < count; i++) {
        long more = modulus == null ? sum + bits[i] : modulus.add(sum, bits[i]);
        if (((sum ^ more) & (bits[i] ^ more)) < 0) {
          sumAndWraps[1] += Long.signum(bits[i]);
        }
        sum = more;
      }
      sumAndWraps[0] = sum;
    });
    if (sumAndWraps[1] != 0) {
      throw new ArithmeticException("the sum of the table does not fit 64 bits");
    }
    return sumAndWraps[0];
  }

  public static double doubleSum(StateRange range, Meter meter) {
    DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    range.scan(meter, (firstRank, bits, count) -> {
      for (int i = 0; i < count; i++) {
        values.accept(Double.longBitsToDouble(bits[i]));
      }
    });
    return values.getSum();
  }

  public static IntGrid grid(StateRange range, Axis rows, Axis columns, Meter meter) {
    Ranking axes = range.store.problem.order().ranking;
    int down = axes.placeOf(rows);
    int across = axes.placeOf(columns);
    checkArgument(down != across, "%s cannot be both the rows and the columns", rows);
    int width = range.sizeAt(across);
    int cells = Grid.checkSize(range.sizeAt(down), width);
    checkArgument(
        cells == range.size(),
        "a grid has two axes: give the others of %s one value each, by where",
        axes.axes());
    int[] values = meter.memory().allocate(cells, 2 * Integer.BYTES, int[]::new);
    range.visit(meter, (offsets, value) -> {
      if (value != (int) value) {
        throw new ArithmeticException(
            value + " at " + Cell.of(offsets[down], offsets[across]) + " does not fit 32 bits");
      }
      values[offsets[down] * width + offsets[across]] = (int) value;
    });
    return IntGrid.copyOf(range.sizeAt(down), width, values);
  }
}
