package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.grid.MazeStep;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Each fast path of a maze, beside the same question put so that it is not taken. */
@Case("Maze fast paths, 512×512, a quarter walls")
public class MazeFastPathsBenchmark extends Comparison {
  private static final int SIDE = 512;
  private static final Cell START = Cell.of(0, 0);
  private static final Cell GOAL = Cell.of(SIDE - 1, SIDE - 1);

  private final Random random = new Random(1);
  private final BitGrid walls = BitGrid.generate(
      SIDE,
      SIDE,
      (row, column) -> random.nextInt(4) == 0 && Math.abs(row + column - SIDE) < SIDE - 8);
  private final Board board = Board.of(walls);

  /** A fence on the board's edge changes no route. */
  private final Board fenced = board.withFences(Direction.UP, List.of(START));

  private final IntGrid keys = IntGrid.generate(
      SIDE, SIDE, (row, column) -> random.nextInt(100) == 0 ? 1 + random.nextInt(2) : 0);

  @Setup
  public void loadOtherRules() {
    OtherPuzzles.load();
    layered(shared(MazeStep::index));
    layered(shared(step -> step.toRow() & 3));
    layered(shared(step -> step.toColumn() & 3));
  }

  @Benchmark
  public int wallsOnly() {
    return length(Maze.on(board));
  }

  @Benchmark
  @Peer(value = "the search of any board", against = "wallsOnly")
  public int anyBoard() {
    return length(Maze.on(fenced));
  }

  @Benchmark
  public int diagonals() {
    return length(Maze.on(board).diagonals());
  }

  /** A maze with portals, even with none, takes the general search. */
  @Benchmark
  @Peer(value = "the search of any graph", against = "diagonals")
  public int anyGraph() {
    return length(Maze.on(board).diagonals().portals(Map.of()));
  }

  @Benchmark
  public int ownLoop() {
    return layered(this::collect);
  }

  @Benchmark
  @Peer(value = "one loop for all rules", against = "ownLoop")
  public int sharedLoop() {
    return layered(shared(this::collect));
  }

  private int collect(MazeStep step) {
    return step.layer() | keys.get(step.to());
  }

  /** All that this returns are of one class, so they share a loop. */
  @SuppressWarnings("UnnecessaryMethodReference")
  private static ToIntFunction<MazeStep> shared(ToIntFunction<MazeStep> rule) {
    return rule::applyAsInt;
  }

  private int layered(ToIntFunction<MazeStep> rule) {
    return length(Maze.on(board).layers(4, rule));
  }

  private int length(Maze maze) {
    return answer(maze.shortest(START, GOAL).orElseThrow().length());
  }
}
