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
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Ours builds its tables and solves all hundred. Plain IDA* needs minutes for that, so its time a
 * position is estimated from every tenth, and the answers are compared on those.
 */
@Case("Korf's 100 fifteen-puzzles, tables included, a position")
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
  @OperationsPerInvocation(100)
  public List<Integer> ours() {
    FifteenSolver solver = FifteenSolver.towards(FifteenPuzzle.blankFirst(4));
    List<Integer> lengths = positions.stream()
        .map(tiles -> solver.solve(FifteenPuzzle.of(tiles)).orElseThrow().length())
        .toList();
    return answer(everyTenth(lengths).toList());
  }

  @Benchmark
  @OperationsPerInvocation(10)
  @Peer("plain Manhattan IDA*, every tenth")
  public List<Integer> manhattan() {
    return answer(everyTenth(positions).map(ManhattanSearch::fewestMoves).toList());
  }

  private static <T> Stream<T> everyTenth(List<T> all) {
    return IntStream.range(0, all.size() / 10).mapToObj(i -> all.get(10 * i));
  }
}
