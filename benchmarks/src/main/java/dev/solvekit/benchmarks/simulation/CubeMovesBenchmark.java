package dev.solvekit.benchmarks.simulation;

import cs.min2phase.Tools;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Sequences of random face turns, each made on a solved cube whose facelets are then written. */
@Case("100,000 moves on the 3x3")
public class CubeMovesBenchmark extends Comparison {
  private static final int MOVES = 100_000;
  private static final List<String> SUFFIXES = List.of("", "2", "'");

  @Param({"20", "1000"})
  public int length;

  private final Cube solved = Cube.solved(3);

  /** As min2phase numbers them: U, U2, U', R and so on. */
  private List<int[]> numbers = List.of();

  private List<String> texts = List.of();
  private List<Algorithm> algorithms = List.of();

  @Setup
  public void makeSequences() {
    Random random = new Random(1);
    numbers = Stream.generate(() -> random.ints(length, 0, 18).toArray())
        .limit(MOVES / length)
        .toList();
    texts = numbers.stream().map(CubeMovesBenchmark::format).toList();
    algorithms = texts.stream().map(Algorithm::parse).toList();
    // A user's process has other sizes and brackets too.
    for (int size = 2; size <= 7; size++) {
      for (String text : texts) {
        answer(Cube.solved(size).apply(Algorithm.parse("[Rw, U2] (" + text + ")2")));
      }
    }
  }

  private static String format(int[] moves) {
    return Arrays.stream(moves)
        .mapToObj(move -> "URFDLB".charAt(move / 3) + SUFFIXES.get(move % 3))
        .collect(Collectors.joining(" "));
  }

  @Benchmark
  public List<String> parsed() {
    return answer(algorithms.stream().map(moves -> solved.apply(moves).format()).toList());
  }

  @Benchmark
  @Peer(value = "min2phase", against = "parsed")
  public List<String> min2phaseParsed() {
    return answer(numbers.stream().map(Tools::fromScramble).toList());
  }

  @Benchmark
  public List<String> text() {
    return answer(
        texts.stream().map(text -> solved.apply(Algorithm.parse(text)).format()).toList());
  }

  @Benchmark
  @Peer(value = "min2phase", against = "text")
  public List<String> min2phaseText() {
    return answer(texts.stream().map(Tools::fromScramble).toList());
  }
}
