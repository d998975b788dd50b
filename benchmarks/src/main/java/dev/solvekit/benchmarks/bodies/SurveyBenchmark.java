package dev.solvekit.benchmarks.bodies;

import static java.util.Objects.requireNonNull;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.problems.Klotski;
import dev.solvekit.statespace.problems.RushHour;
import dev.solvekit.statespace.problems.Tilt;
import java.util.Map;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The peer does less: it only counts the positions. A ratio of 0.4 is 2.5 times its time. */
@Case("A survey")
public class SurveyBenchmark extends Comparison {
  private static final Map<String, Supplier<GridPuzzle>> PUZZLES = Map.of(
      "rush-hour",
          () -> RushHour.parse("BB.CC./D..E.F/DAAE.F/G.HH../G.I.JJ/..I.KK").puzzle(),
      "klotski", () -> Klotski.parse("BAAC/BAAC/DFFE/DGHE/I..J").puzzle(),
      "tilt",
          () -> Tilt.parse(
                  "G..#..B./.#...#../..B....#/#...O.../..#...G./B....#../.#.G...#/...#..B.")
              .puzzle());

  @Param({"rush-hour", "klotski", "tilt"})
  public String board = "";

  private GridPuzzle puzzle = GridPuzzle.on(Board.of(1, 1));

  @Setup
  public void prepare() {
    OtherPuzzles.load();
    puzzle = requireNonNull(PUZZLES.get(board)).get();
  }

  @Benchmark
  public long ours() {
    return answer(puzzle.survey().orElseThrow().positions());
  }

  @Benchmark
  @Peer("our countReachable")
  public long count() {
    return answer(puzzle.countReachable().orElseThrow());
  }
}
