package dev.solvekit.benchmarks.bodies;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.statespace.problems.RushHour;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Each board comes from a run of its own. The time of one run varies widely, so the seeds go on
 * from call to call.
 */
@Case("Ten different Rush Hour boards of 30 moves or more")
@Warmup(iterations = 0)
@Measurement(iterations = 3, time = 1)
public class GeneratorBenchmark extends Comparison {
  private static final int BOARDS = 10;
  private static final int MOVES = 30;

  private long seed;

  @Setup
  public void prepare() {
    OtherPuzzles.load();
  }

  @Benchmark
  public boolean ours() {
    return answer(areHard(
        Stream.generate(() -> RushHour.generate(MOVES, seed++).orElseThrow().format())));
  }

  @Benchmark
  @Peer("annealing over a HashMap survey")
  public boolean annealing() {
    return answer(areHard(Stream.generate(() -> PlainAnnealing.generate(MOVES, seed++))));
  }

  private static boolean areHard(Stream<String> boards) {
    return boards
        .distinct()
        .limit(BOARDS)
        .allMatch(board -> RushHour.parse(board).solve().orElseThrow().length() >= MOVES);
  }
}
