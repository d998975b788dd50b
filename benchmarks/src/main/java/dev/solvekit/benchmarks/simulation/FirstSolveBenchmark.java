package dev.solvekit.benchmarks.simulation;

import cs.min2phase.Search;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeSolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Loading the classes, building the tables and one solve. min2phase is not told to build all its
 * tables, which is its quickest way to a first solution.
 */
@Case("First 3x3 solve in a fresh JVM")
@BenchmarkMode(Mode.SingleShotTime)
@Measurement(iterations = 1)
@Warmup(iterations = 0)
public class FirstSolveBenchmark extends Comparison {
  /** A random state, written out so that drawing it loads no class before the clock starts. */
  private static final String STATE = "FRFLUUULBLBLLRFRRFLDDFFFBDFDFDUDUBBRLBBBLRULRDDUUBRUDR";

  private String solution = "";

  @Benchmark
  public void ours() {
    solution = CubeSolver.of(3).solve(Cube.parse(STATE)).orElseThrow().format();
  }

  @Benchmark
  @Peer("min2phase")
  public void min2phase() {
    solution = new Search().solution(STATE, 21, Long.MAX_VALUE, 0, 0);
  }

  @TearDown(Level.Iteration)
  public void replay() {
    answer(Cube.parse(STATE).apply(Algorithm.parse(solution)).isSolved());
  }
}
