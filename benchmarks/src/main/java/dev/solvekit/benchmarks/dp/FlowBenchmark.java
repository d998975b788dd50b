package dev.solvekit.benchmarks.dp;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.GridForest;
import dev.solvekit.dp.problems.FlowAccumulation;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Both answer with a hash of the accumulation along the main diagonal. */
@Case("Flow accumulation, 4000×4000")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
public class FlowBenchmark extends Comparison {
  private static final int SIDE = 4000;
  private static final int[] NEIGHBOURS = {
    -1, -SIDE - 1, -SIDE, -SIDE + 1, 1, SIDE + 1, SIDE, SIDE - 1
  };

  private final IntGrid heights = Terrain.hills(SIDE);
  private final int[] flat = heights.toArray();

  @Setup
  public void setUp() {
    OtherProblems.load();
  }

  @Benchmark
  public int ours() {
    GridForest rivers = FlowAccumulation.on(heights).solve();
    return answer(hash(i -> rivers.accumulation(i, i)));
  }

  @Benchmark
  @Peer("hand-written loop")
  public int byHand() {
    int[] receivers = new int[flat.length];
    byte[] donors = new byte[flat.length];
    findReceivers(receivers, donors);
    int[] totals = new int[flat.length];
    for (int start = 0; start < flat.length; start++) {
      for (int cell = start; cell <= start && donors[cell] == 0; cell = receivers[cell]) {
        totals[cell]++;
        if (receivers[cell] < 0) {
          break;
        }
        totals[receivers[cell]] += totals[cell];
        donors[receivers[cell]]--;
      }
    }
    return answer(hash(i -> totals[i * SIDE + i]));
  }

  private void findReceivers(int[] receivers, byte[] donors) {
    Arrays.fill(receivers, -1);
    for (int row = 1; row < SIDE - 1; row++) {
      for (int cell = row * SIDE + 1; cell < (row + 1) * SIDE - 1; cell++) {
        int lowest = cell;
        int height = flat[cell];
        for (int step : NEIGHBOURS) {
          if (flat[cell + step] < height) {
            lowest = cell + step;
            height = flat[lowest];
          }
        }
        if (lowest != cell) {
          receivers[cell] = lowest;
          donors[lowest]++;
        }
      }
    }
  }

  private static int hash(IntUnaryOperator onDiagonal) {
    return Arrays.hashCode(IntStream.range(0, SIDE).map(onDiagonal).toArray());
  }
}
