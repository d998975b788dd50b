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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Plain IDA* needs many minutes for all hundred, so the ratio is taken on every tenth. That is a
 * lower bound, as the tables are then paid for by ten positions; {@link #all100} is the whole time.
 */
@Case("Korf's fifteen-puzzles, every tenth, tables included")
@NeedsData
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 1)
public class KorfBenchmark extends Comparison {
  private final List<int[]> positions = new ArrayList<>();

  @Setup
  public void read() {
    for (String line : dataLines("search/korf100.txt")) {
      positions.add(Splitter.on(' ')
          .splitToStream(line)
          .skip(2)
          .mapToInt(Integer::parseInt)
          .toArray());
    }
  }

  @Benchmark
  public List<Integer> ours() {
    return answer(solve(sample()));
  }

  @Benchmark
  public List<Integer> all100() {
    return answer(solve(positions.stream()));
  }

  @Benchmark
  @Peer("plain Manhattan IDA*")
  public List<Integer> manhattan() {
    return answer(sample().map(ManhattanSearch::fewestMoves).toList());
  }

  private Stream<int[]> sample() {
    return IntStream.range(0, positions.size() / 10).mapToObj(i -> positions.get(10 * i));
  }

  private static List<Integer> solve(Stream<int[]> starts) {
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankFirst(4));
    return starts
        .map(tiles -> solver.solve(FifteenPuzzle.of(tiles)).orElseThrow().length())
        .toList();
  }
}
