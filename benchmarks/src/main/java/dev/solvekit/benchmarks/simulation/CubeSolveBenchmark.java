package dev.solvekit.benchmarks.simulation;

import cs.min2phase.Search;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * From facelets to the text of a solution, on one thread, with all tables built beforehand. Ours is
 * the solver as it comes; {@link FirstSolveBenchmark} times the tables.
 */
@Case("Solve 1,000 random 3x3 states")
public class CubeSolveBenchmark extends Comparison {
  @Param({"21", "20"})
  public int cap;

  private List<String> states = List.of();

  @State(Scope.Benchmark)
  public static class LargeTables {
    final CubeSolver solver = CubeSolver.of(3).largeTables();
  }

  @State(Scope.Benchmark)
  public static class AsItComes {
    final CubeSolver solver = CubeSolver.of(3);
  }

  @State(Scope.Benchmark)
  public static class Min2phase {
    final Search search = new Search();

    @Setup
    public void buildAllTables() {
      Search.init();
    }
  }

  @Setup
  public void drawStates() {
    Random random = new Random(2026);
    states = Stream.generate(() -> Cube.random(3, random).format()).limit(1000).toList();
  }

  @Benchmark
  public long ours(AsItComes tables) {
    return solveAll(tables.solver.maxMoves(cap));
  }

  @Benchmark
  public long largeTables(LargeTables tables) {
    return solveAll(tables.solver.maxMoves(cap));
  }

  @Benchmark
  @Peer(
      value = "min2phase",
      against = {"ours", "largeTables"})
  public long min2phase(Min2phase peer) {
    return countSolved(state -> peer.search.solution(state, cap, Long.MAX_VALUE, 0, 0));
  }

  private long solveAll(CubeSolver solver) {
    return countSolved(state -> solver.solve(Cube.parse(state)).orElseThrow().format());
  }

  /** The two find different solutions, so each is replayed, which takes a microsecond. */
  private long countSolved(UnaryOperator<String> solve) {
    long solved = 0;
    for (String state : states) {
      Algorithm solution = Algorithm.parse(solve.apply(state));
      solved += solution.length() <= cap && Cube.parse(state).apply(solution).isSolved() ? 1 : 0;
    }
    return answer(solved);
  }
}
