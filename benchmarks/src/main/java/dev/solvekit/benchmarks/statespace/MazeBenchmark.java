package dev.solvekit.benchmarks.statespace;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A route from corner to corner, which floods nearly all of the maze. */
@Case("One body, 2048×2048, a quarter walls")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms4g", "-Xmx4g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MazeBenchmark extends Comparison {
  private static final int SIDE = 2048;
  private static final int LAST = SIDE - 1;
  private static final int[] ROW_STEPS = {-1, 1, 0, 0};
  private static final int[] COLUMN_STEPS = {0, 0, -1, 1};

  private final boolean[][] walls = walls();
  private final Maze maze =
      Maze.on(Board.of(BitGrid.generate(SIDE, SIDE, (row, column) -> walls[row][column])));

  /** The two corners are kept clear, so that neither is walled in. */
  private static boolean[][] walls() {
    Random random = new Random(1);
    boolean[][] walls = new boolean[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        walls[row][column] = random.nextInt(4) == 0 && Math.abs(row + column - LAST) < LAST - 8;
      }
    }
    return walls;
  }

  @Setup
  public void loadOthers() {
    OtherPuzzles.load();
  }

  @Benchmark
  public int ours() {
    return answer(
        maze.shortest(Cell.of(0, 0), Cell.of(LAST, LAST)).orElseThrow().length());
  }

  /** A maze with portals, even with none, takes the general search. */
  @Benchmark
  @Peer("ours without the fast path")
  public int general() {
    Maze general = maze.portals(Map.of());
    return answer(
        general.shortest(Cell.of(0, 0), Cell.of(LAST, LAST)).orElseThrow().length());
  }

  @Benchmark
  @Peer("textbook BFS")
  public int textbook() {
    int[][] distances = new int[SIDE][SIDE];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {0, 0});
    distances[0][0] = 1;
    while (distances[LAST][LAST] == 0) {
      int[] from = queue.remove();
      for (int way = 0; way < 4; way++) {
        int row = from[0] + ROW_STEPS[way];
        int column = from[1] + COLUMN_STEPS[way];
        boolean inside = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
        if (inside && !walls[row][column] && distances[row][column] == 0) {
          distances[row][column] = distances[from[0]][from[1]] + 1;
          queue.add(new int[] {row, column});
        }
      }
    }
    return answer(distances[LAST][LAST] - 1);
  }

  @Benchmark
  @Peer("JGraphT, graph built")
  public int jgrapht(Built built) {
    return answer(new BFSShortestPath<>(built.graph).getPath(0, SIDE * SIDE - 1).getLength());
  }

  /** The maze as a graph, which is built outside the timing. */
  @State(Scope.Benchmark)
  public static class Built {
    final Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);

    @Setup
    public void build() {
      boolean[][] walls = walls();
      for (int cell = 0; cell < SIDE * SIDE; cell++) {
        if (!walls[cell / SIDE][cell % SIDE]) {
          graph.addVertex(cell);
          if (graph.containsVertex(cell - SIDE)) {
            graph.addEdge(cell - SIDE, cell);
          }
          if (cell % SIDE > 0 && graph.containsVertex(cell - 1)) {
            graph.addEdge(cell - 1, cell);
          }
        }
      }
    }
  }
}
