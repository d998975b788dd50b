package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/**
 * A route from corner to corner, which floods nearly all of the maze. Each side holds the walls in
 * its own form, and allocates what one search needs.
 */
@Case("One body, 2048×2048, a quarter walls")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class MazeBenchmark extends Comparison {
  private static final int SIDE = 2048;
  private static final int LAST = SIDE - 1;
  private static final int WIDTH = SIDE + 2;
  private static final int[] STEPS = {-WIDTH, WIDTH, -1, 1};
  private static final int UNSEEN = 0;
  private static final int WALL = -1;

  private final Random random = new Random(1);

  /** The two corners are kept clear, so that neither is walled in. */
  private final BitGrid walls = BitGrid.generate(
      SIDE,
      SIDE,
      (row, column) -> random.nextInt(4) == 0 && Math.abs(row + column - LAST) < LAST - 8);

  private final Maze maze = Maze.on(Board.of(walls));

  /** The maze in a frame of walls, which spares the peer all checks of range. */
  private final int[] framed = new int[WIDTH * WIDTH];

  @Setup
  public void setUp() {
    OtherPuzzles.load();
    Arrays.fill(framed, WALL);
    for (Cell open : walls.complement().cells()) {
      framed[(open.row() + 1) * WIDTH + open.column() + 1] = UNSEEN;
    }
  }

  @Benchmark
  public int ours() {
    return answer(
        maze.shortest(Cell.of(0, 0), Cell.of(LAST, LAST)).orElseThrow().length());
  }

  @Benchmark
  @Peer("BFS on flat int[]")
  public int flat() {
    int start = WIDTH + 1;
    int goal = SIDE * WIDTH + SIDE;
    int[] parents = framed.clone();
    int[] queue = new int[SIDE * SIDE];
    parents[start] = start;
    queue[0] = start;
    for (int head = 0, tail = 1; parents[goal] == UNSEEN; head++) {
      int from = queue[head];
      for (int step : STEPS) {
        if (parents[from + step] == UNSEEN) {
          parents[from + step] = from;
          queue[tail++] = from + step;
        }
      }
    }
    int[] route = IntStream.iterate(goal, at -> at != start, at -> parents[at]).toArray();
    return answer(route.length);
  }
}
