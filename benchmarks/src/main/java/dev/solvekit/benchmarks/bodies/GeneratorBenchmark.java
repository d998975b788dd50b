package dev.solvekit.benchmarks.bodies;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.statespace.problems.RushHour;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Each board comes from a run of its own, and the time of one run varies widely. Every call has the
 * same seeds, so the error leaves out that of the sample.
 */
@Case("Ten different Rush Hour boards of 20 moves or more")
@Warmup(iterations = 0)
public class GeneratorBenchmark extends Comparison {
  private static final int BOARDS = 10;
  private static final int MOVES = 20;

  @Setup
  public void prepare() {
    OtherPuzzles.load();
  }

  @Benchmark
  public boolean ours() {
    return answer(areHard(seed -> RushHour.generate(MOVES, seed).orElseThrow().format()));
  }

  @Benchmark
  @Peer("annealing over a HashMap survey")
  public boolean annealing() {
    return answer(areHard(seed -> PlainAnnealing.generate(MOVES, seed)));
  }

  private static boolean areHard(LongFunction<String> boardOf) {
    return LongStream.iterate(0, seed -> seed + 1)
        .mapToObj(boardOf)
        .distinct()
        .limit(BOARDS)
        .allMatch(board -> RushHour.parse(board).solve().orElseThrow().length() >= MOVES);
  }
}
