package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.problems.JanggiElephant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Only ours gives the hops. */
@Case("Janggi elephant, all 1,602 inputs")
public class JanggiElephantBenchmark extends Comparison {
  private static final int ROWS = 10;
  private static final int COLUMNS = 9;

  /** The rows and columns to the first point, the second point and the landing. */
  private static final int[][] MOVES = {
    {-1, 0, -2, -1, -3, -2}, {-1, 0, -2, 1, -3, 2}, {1, 0, 2, -1, 3, -2}, {1, 0, 2, 1, 3, 2},
    {0, -1, -1, -2, -2, -3}, {0, -1, 1, -2, 2, -3}, {0, 1, -1, 2, -2, 3}, {0, 1, 1, 2, 2, 3}
  };

  private record Input(Cell elephant, Cell king) {}

  private final List<Input> inputs = new ArrayList<>();

  @Setup
  public void list() {
    OtherPuzzles.load();
    BitGrid palaces = BitGrid.generate(ROWS, COLUMNS, (r, c) -> c / 3 == 1 && (r < 3 || r > 6));
    for (Cell king : palaces.cells()) {
      IntStream.range(0, ROWS * COLUMNS)
          .mapToObj(palaces::cellAt)
          .filter(elephant -> !elephant.equals(king))
          .forEach(elephant -> inputs.add(new Input(elephant, king)));
    }
    Collections.shuffle(inputs, new Random(1));
  }

  @Benchmark
  public int[] ours() {
    return answer(inputs.stream()
        .mapToInt(in ->
            JanggiElephant.standard().solve(in.elephant, in.king).orElseThrow().size())
        .toArray());
  }

  @Benchmark
  @Peer("textbook BFS")
  public int[] textbook() {
    return answer(
        inputs.stream().mapToInt(in -> fewestMoves(in.elephant, in.king)).toArray());
  }

  private static int fewestMoves(Cell elephant, Cell king) {
    boolean[][] seen = new boolean[ROWS][COLUMNS];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {elephant.row(), elephant.column(), 0});
    seen[elephant.row()][elephant.column()] = true;
    while (!queue.isEmpty()) {
      int[] from = queue.remove();
      for (int[] move : MOVES) {
        int row = from[0] + move[4];
        int column = from[1] + move[5];
        if (row < 0
            || row >= ROWS
            || column < 0
            || column >= COLUMNS
            || seen[row][column]
            || isAt(king, from[0] + move[0], from[1] + move[1])
            || isAt(king, from[0] + move[2], from[1] + move[3])) {
          continue;
        }
        if (isAt(king, row, column)) {
          return from[2] + 1;
        }
        seen[row][column] = true;
        queue.add(new int[] {row, column, from[2] + 1});
      }
    }
    return -1;
  }

  private static boolean isAt(Cell cell, int row, int column) {
    return cell.row() == row && cell.column() == column;
  }
}
