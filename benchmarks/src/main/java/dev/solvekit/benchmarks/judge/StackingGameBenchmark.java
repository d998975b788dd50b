package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("stacking-game, 100 games of 10 pieces on 12x12")
public class StackingGameBenchmark extends Comparison {
  private static final int WINNING_HEIGHT = 4;
  private static final int MAX_TURNS = 1000;

  private List<StackingInput> games = List.of();

  @Setup
  public void drawGames() {
    Random random = new Random(1);
    games =
        Stream.generate(() -> StackingInput.random(12, 10, random)).limit(100).toList();
  }

  @Benchmark
  public List<Long> ours() {
    return answer(
        games.stream().map(game -> game.solve(WINNING_HEIGHT, MAX_TURNS)).toList());
  }

  @Benchmark
  @Peer("textbook")
  public List<Long> textbook() {
    return answer(games.stream()
        .map(game -> game.solveWithLists(WINNING_HEIGHT, MAX_TURNS))
        .toList());
  }
}
