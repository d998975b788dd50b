package dev.solvekit.benchmarks.bodies;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.statespace.problems.RushHour;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * Each board comes from a run of its own, and the time of one run varies widely. The seeds go on
 * from call to call, but every fork has the same, so the error leaves out that of the sample.
 */
@Case("Ten different Rush Hour boards of 20 moves or more")
public class GeneratorBenchmark extends Comparison {
  private static final int BOARDS = 10;
  private static final int MOVES = 20;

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
