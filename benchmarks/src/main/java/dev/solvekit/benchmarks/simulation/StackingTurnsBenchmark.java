package dev.solvekit.benchmarks.simulation;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.judge.StackingInput;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * Only games that end are kept, so both sides play exactly the same turns: noticing a cycle costs
 * us time here and saves none.
 */
@Case("Stacking game, 100 games of 500 turns or more")
public class StackingTurnsBenchmark extends Comparison {
  private static final int WINNING_HEIGHT = 6;
  private static final int MAX_TURNS = 100_000;

  private List<StackingInput> games = List.of();

  @Setup
  public void drawGames() {
    Random random = new Random(1);
    games = Stream.generate(() -> StackingInput.random(12, 20, random))
        .filter(game -> game.solve(WINNING_HEIGHT, MAX_TURNS) >= 500)
        .limit(100)
        .toList();
  }

  @Benchmark
  public List<Long> ours() {
    return answer(
        games.stream().map(game -> game.solve(WINNING_HEIGHT, MAX_TURNS)).toList());
  }

  @Benchmark
  @Peer("a list on each square")
  public List<Long> lists() {
    return answer(games.stream()
        .map(game -> game.solveWithLists(WINNING_HEIGHT, MAX_TURNS))
        .toList());
  }
}
