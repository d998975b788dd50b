package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.statespace.DistanceTable;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** As in a cube's tables, there are many moves, and most ranks lie in the last layers. */
@Case("A distance table of a million ranks, its last layers backwards")
public class BackwardSweepBenchmark extends Comparison {
  private static final int RANKS = 1 << 20;

  private final int[] masks = new Random(1).ints(48, 1, RANKS).toArray();
  private final DistanceTable.Builder table = DistanceTable.over(RANKS, (rank, next) -> {
        int move = 0;
        while (move < masks.length && next.add(rank ^ masks[move])) {
          move++;
        }
      })
      .from(0);

  @Benchmark
  public List<Long> ours() {
    return answer(table.reversible().build().statesPerDepth());
  }

  @Benchmark
  @Peer("forwards only")
  public List<Long> forwards() {
    return answer(table.build().statesPerDepth());
  }
}
