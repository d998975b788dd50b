package dev.solvekit.benchmarks.statespace;

import com.google.common.base.Splitter;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.statespace.problems.FifteenPuzzle;
import dev.solvekit.statespace.problems.FifteenSolver;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Both sides solve the same ten, as plain IDA* needs many minutes for all hundred. The peer has no
 * tables, so this compares two methods and not two codings of one.
 */
@Case("Every tenth of Korf's 100 fifteen-puzzles, tables included")
@NeedsData
@Warmup(iterations = 0)
public class KorfBenchmark extends Comparison {
  private final List<int[]> positions = new ArrayList<>();

  @Setup
  public void read() {
    List<String> lines = dataLines("search/korf100.txt");
    for (int line = 0; line < lines.size(); line += 10) {
      positions.add(Splitter.on(' ')
          .splitToStream(lines.get(line))
          .skip(2)
          .mapToInt(Integer::parseInt)
          .toArray());
    }
  }

  @Benchmark
  public List<Integer> ours() {
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankFirst(4));
    return answer(positions.stream()
        .map(tiles -> solver.solve(FifteenPuzzle.of(tiles)).orElseThrow().length())
        .toList());
  }

  @Benchmark
  @Peer("hand-written IDA* on Manhattan distance")
  public List<Integer> manhattan() {
    return answer(positions.stream().map(ManhattanSearch::fewestMoves).toList());
  }
}
