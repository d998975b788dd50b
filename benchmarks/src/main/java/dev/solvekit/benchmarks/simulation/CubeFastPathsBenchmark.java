package dev.solvekit.benchmarks.simulation;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Budget;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.cube.CubeSolver;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.simulation.cube.MutableCube;
import dev.solvekit.simulation.permutation.GridPermutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** Each fast path of cubes and puzzles, against the same work without it. */
@Case("Fast paths of cubes")
public class CubeFastPathsBenchmark extends Comparison {
  private final Random random = new Random(1);
  private final Cube solved = Cube.solved(3);
  private final List<CubeMove> moves = Stream.generate(
          () -> CubeMove.of(List.of(Face.values()).get(random.nextInt(6)), 1 + random.nextInt(3)))
      .limit(100)
      .toList();
  private final Algorithm sequence = Algorithm.of(moves);
  private final Algorithm commutator = Algorithm.parse("[R U R', D2]");
  private final CubeSolver solver = CubeSolver.of(3);
  private final List<Cube> cubes =
      Stream.generate(() -> Cube.random(3, random)).limit(100).toList();
  private final PermutationPuzzle large = Cube.solved(5).definition();
  private final PuzzlePosition scrambled = large.solved().apply("R 2U F'");
  private final PuzzlePosition assembled = large.parsePosition(scrambled.format());

  @Benchmark
  public Cube trackedCubies() {
    return answer(solved.apply(sequence));
  }

  @Benchmark
  @Peer(value = "stickers, move by move", against = "trackedCubies")
  public Cube stickers() {
    MutableCube cube = solved.toMutable();
    for (CubeMove move : moves) {
      cube.apply(move);
    }
    return answer(cube.toCube());
  }

  @Benchmark
  public Cube shortBracket() {
    return answer(solved.apply(commutator));
  }

  @Benchmark
  @Peer(value = "as permutations", against = "shortBracket")
  public Cube bracketAsPermutation() {
    return answer(solved.apply(commutator.permutation(3)));
  }

  @Benchmark
  public List<Algorithm> grownTables() {
    return solveAll(Budget.unlimited());
  }

  /** A limit on nodes keeps a solver on its first tables. */
  @Benchmark
  @Peer(value = "first tables", against = "grownTables")
  public List<Algorithm> firstTables() {
    return solveAll(Budget.unlimited().withMaxNodes(Long.MAX_VALUE));
  }

  private List<Algorithm> solveAll(Budget budget) {
    return answer(
        cubes.stream().map(cube -> solver.solve(cube, budget).orElseThrow()).toList());
  }

  @Benchmark
  public GridPermutation ringsByOneStep() {
    return turnRings(1);
  }

  @Benchmark
  @Peer(value = "any number of steps", against = "ringsByOneStep")
  public GridPermutation ringsByALapAndAStep() {
    return turnRings(1 + 4 * 199);
  }

  private GridPermutation turnRings(int steps) {
    GridPermutation.Builder rings = GridPermutation.builder(300, 300);
    for (int ring = 0; ring < 1000; ring++) {
      rings.turnRing(ring / 10, ring % 100, 200, 200, steps);
    }
    return answer(rings.build());
  }

  @Benchmark
  public List<String> knownScramble() {
    return answer(large.solver().shortest(scrambled).orElseThrow());
  }

  @Benchmark
  @Peer(value = "proving membership", against = "knownScramble")
  public List<String> unknownPosition() {
    return answer(large.solver().shortest(assembled).orElseThrow());
  }
}
