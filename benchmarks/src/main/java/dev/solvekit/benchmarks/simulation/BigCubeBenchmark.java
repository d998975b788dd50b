package dev.solvekit.benchmarks.simulation;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeScrambler;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.worldcubeassociation.tnoodle.puzzle.CubePuzzle;
import org.worldcubeassociation.tnoodle.scrambles.InvalidScrambleException;

/** Scrambles of 100 moves, each read, made on a solved cube and written as facelets. */
@Case("5,000 moves on the 7x7, from text")
public class BigCubeBenchmark extends Comparison {
  private static final int SIZE = 7;

  private final Cube solved = Cube.solved(SIZE);
  private final CubePuzzle puzzle = new CubePuzzle(SIZE);
  private List<String> scrambles = List.of();

  @Setup
  public void makeScrambles() {
    Random random = new Random(1);
    CubeScrambler scrambler = CubeScrambler.of(SIZE);
    scrambles = Stream.generate(() -> scrambler.next(random).format()).limit(50).toList();
  }

  @Benchmark
  public List<String> ours() {
    return answer(scrambles.stream()
        .map(text -> solved.apply(Algorithm.parse(text)).format())
        .toList());
  }

  @Benchmark
  @Peer("TNoodle")
  public List<String> tnoodle() throws InvalidScrambleException {
    List<String> facelets = new ArrayList<>();
    for (String text : scrambles) {
      facelets.add(
          ((CubePuzzle.CubeState) puzzle.getSolvedState().applyAlgorithm(text)).toFaceCube());
    }
    return answer(facelets);
  }
}
