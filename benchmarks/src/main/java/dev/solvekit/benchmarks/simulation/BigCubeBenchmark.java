package dev.solvekit.benchmarks.simulation;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeScrambler;
import dev.solvekit.simulation.permutation.Permutation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * Scrambles of 100 moves, each read, made on a solved cube and written as facelets. The peer's
 * tables come from our permutations, and are built before the clock starts.
 */
@Case("5,000 moves on the 7x7, from text")
public class BigCubeBenchmark extends Comparison {
  private static final int SIZE = 7;

  private final Cube solved = Cube.solved(SIZE);
  private final String solvedFacelets = solved.format();
  private final Map<String, MoveTable> tables = new HashMap<>();
  private List<String> scrambles = List.of();

  /** The stickers that a move takes away, and where it puts each. */
  private static final class MoveTable {
    final int[] from;
    final int[] to;

    MoveTable(String move) {
      Permutation stickers = Algorithm.parse(move).permutation(SIZE);
      from = IntStream.range(0, stickers.degree())
          .filter(at -> stickers.imageOf(at) != at)
          .toArray();
      to = IntStream.of(from).map(stickers::imageOf).toArray();
    }
  }

  @Setup
  public void makeScrambles() {
    Random random = new Random(1);
    CubeScrambler scrambler = CubeScrambler.of(SIZE);
    scrambles = Stream.generate(() -> scrambler.next(random).format()).limit(50).toList();
    scrambles.forEach(this::applyTables);
  }

  @Benchmark
  public List<String> ours() {
    return answer(scrambles.stream()
        .map(text -> solved.apply(Algorithm.parse(text)).format())
        .toList());
  }

  @Benchmark
  @Peer("a table of stickers for each move")
  public List<String> tables() {
    return answer(scrambles.stream().map(this::applyTables).toList());
  }

  private String applyTables(String scramble) {
    char[] cube = solvedFacelets.toCharArray();
    char[] before = new char[cube.length];
    for (StringTokenizer moves = new StringTokenizer(scramble); moves.hasMoreTokens(); ) {
      MoveTable move = tables.computeIfAbsent(moves.nextToken(), MoveTable::new);
      System.arraycopy(cube, 0, before, 0, cube.length);
      for (int i = 0; i < move.from.length; i++) {
        cube[move.to[i]] = before[move.from[i]];
      }
    }
    return new String(cube);
  }
}
