package dev.solvekit.benchmarks.geometry;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The peer tries every division, with each outer district's total from a few table entries. */
@Case("Gerrymandering, N = 200")
public class ExhaustiveBenchmark extends Comparison {
  private static final int N = 200;

  private final IntGrid people = Population.UNIFORM.generate(N, new Random(1));

  @Setup
  public void setUp() {
    OtherSearches.load();
  }

  @Benchmark
  public long ours() {
    return answer(Gerrymandering.solve(people).orElseThrow().gap());
  }

  @Benchmark
  @Peer("exhaustive search on constant-time sums")
  public long exhaustive() {
    Sides sides = new Sides(people);
    int least = Integer.MAX_VALUE;
    for (int x = 0; x < N; x++) {
      for (int y = 0; y < N; y++) {
        for (int d1 = 1; y - d1 >= 0; d1++) {
          for (int d2 = 1; y + d2 < N && x + d1 + d2 < N; d2++) {
            least = Math.min(least, sides.gap(x, y, d1, d2));
          }
        }
      }
    }
    return answer((long) least);
  }

  /**
   * Running totals, over the rows above {@code r}, of the cells to the left of a line that reaches
   * column {@code c} in row {@code r}. The line is upright, falls to the right or falls to the
   * left.
   */
  private static final class Sides {
    private final int[][] upright = new int[N + 1][N + 2];
    private final int[][] rightward = new int[N + 1][N + 2];
    private final int[][] leftward = new int[N + 1][N + 2];

    Sides(IntGrid people) {
      for (int r = 0; r < N; r++) {
        int before = 0;
        for (int c = 1; c <= N; c++) {
          before += people.get(r, c - 1);
          upright[r + 1][c] = upright[r][c] + before;
          rightward[r + 1][c + 1] = rightward[r][c] + before;
          leftward[r + 1][c - 1] = leftward[r][c] + before;
        }
      }
    }

    int gap(int x, int y, int d1, int d2) {
      int end = x + d1 + d2 + 1;
      int bottom = y - d1 + d2;
      int everyone = upright[N][N];
      int toRight = upright[x + d2 + 1][N];
      int first = upright[x][y + 1] + leftward[x + d1][y - d1] - leftward[x][y];
      int second =
          toRight - upright[x][y + 1] - (rightward[x + d2 + 1][y + d2 + 2] - rightward[x][y + 1]);
      int below = upright[N][bottom] - upright[end][bottom];
      int third = rightward[end][bottom + 1] - rightward[x + d1][y - d1] + below;
      int fourth =
          everyone - toRight - below - (leftward[end][bottom] - leftward[x + d2 + 1][y + d2]);
      int fifth = everyone - first - second - third - fourth;
      return Math.max(Math.max(Math.max(first, second), Math.max(third, fourth)), fifth)
          - Math.min(Math.min(Math.min(first, second), Math.min(third, fourth)), fifth);
    }
  }
}
