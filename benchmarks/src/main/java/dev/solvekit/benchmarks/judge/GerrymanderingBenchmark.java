package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.geometry.ExhaustiveDivisions;
import dev.solvekit.benchmarks.geometry.OtherSearches;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.problems.Gerrymandering;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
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

  private List<IntGrid> grids;

  @Setup
  public void setUp() {
    OtherSearches.load();
    Random random = new Random(1);
    grids = Stream.generate(() -> IntGrid.generate(N, N, (row, column) -> random.nextInt(1, 101)))
        .limit(GRIDS)
        .toList();
  }

  @Benchmark
  public long[] ours() {
    return answer(grids.stream()
        .mapToLong(grid -> Gerrymandering.solve(grid).orElseThrow().gap())
        .toArray());
  }

  @Benchmark
  @Peer("exhaustive search on constant-time sums")
  public long[] exhaustive() {
    return answer(grids.stream().mapToLong(ExhaustiveDivisions::leastGap).toArray());
  }
}
