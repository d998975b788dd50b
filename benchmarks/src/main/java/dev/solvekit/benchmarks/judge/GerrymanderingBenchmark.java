package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.geometry.OtherSearches;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** The time is for one grid. There are enough of them that no branch is learnt by heart. */
@Case("Gerrymandering, N = 20")
@OperationsPerInvocation(GerrymanderingBenchmark.GRIDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class GerrymanderingBenchmark extends Comparison {
  static final int GRIDS = 50;
  private static final int N = 20;

  private final int[][][] rows = new int[GRIDS][N][];
  private List<IntGrid> grids;

  @Setup
  public void setUp() {
    OtherSearches.load();
    Random random = new Random(1);
    for (int[][] grid : rows) {
      Arrays.setAll(grid, row -> random.ints(N, 1, 101).toArray());
    }
    grids = Arrays.stream(rows).map(IntGrid::copyOf).toList();
  }

  @Benchmark
  public long[] ours() {
    return answer(grids.stream()
        .mapToLong(grid -> Gerrymandering.solve(grid).orElseThrow().gap())
        .toArray());
  }

  @Benchmark
  @Peer("loops over cells")
  public long[] textbook() {
    return answer(
        Arrays.stream(rows).mapToLong(GerrymanderingBenchmark::leastGap).toArray());
  }

  private static int leastGap(int[][] people) {
    int least = Integer.MAX_VALUE;
    for (int x = 0; x < N; x++) {
      for (int y = 0; y < N; y++) {
        for (int d1 = 1; y - d1 >= 0; d1++) {
          for (int d2 = 1; y + d2 < N && x + d1 + d2 < N; d2++) {
            least = Math.min(least, gap(people, x, y, d1, d2));
          }
        }
      }
    }
    return least;
  }

  private static int gap(int[][] people, int x, int y, int d1, int d2) {
    int[] totals = new int[5];
    for (int r = 0; r < N; r++) {
      for (int c = 0; c < N; c++) {
        if (r < x + d1 && c <= y && r + c < x + y) {
          totals[0] += people[r][c];
        } else if (r <= x + d2 && c > y && r - c < x - y) {
          totals[1] += people[r][c];
        } else if (r >= x + d1 && c < y - d1 + d2 && r - c > x - y + 2 * d1) {
          totals[2] += people[r][c];
        } else if (r > x + d2 && c >= y - d1 + d2 && r + c > x + y + 2 * d2) {
          totals[3] += people[r][c];
        } else {
          totals[4] += people[r][c];
        }
      }
    }
    Arrays.sort(totals);
    return totals[4] - totals[0];
  }
}
