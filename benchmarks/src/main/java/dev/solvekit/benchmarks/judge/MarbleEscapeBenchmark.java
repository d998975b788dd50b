package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.problems.MarbleEscape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Both start from a board that has been read. Only ours gives the tilts. */
@Case("Marble escape, 500 boards of 10×10")
public class MarbleEscapeBenchmark extends Comparison {
  private static final int SIDE = 10;
  private static final int MAX_TILTS = 10;
  private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private final List<char[][]> boards = new ArrayList<>();
  private final List<MarbleEscape> levels = new ArrayList<>();

  @Setup
  public void generate() {
    OtherPuzzles.load();
    Random random = new Random(1);
    while (boards.size() < 500) {
      BitGrid walls = BitGrid.generate(
          SIDE,
          SIDE,
          (row, column) ->
              row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0 || random.nextInt(5) == 0);
      List<Cell> floor = new ArrayList<>(walls.complement().cells());
      Collections.shuffle(floor, random);
      MarbleEscape level = MarbleEscape.of(walls, floor.get(0), floor.get(1), floor.get(2));
      levels.add(level.maxMoves(MAX_TILTS));
      boards.add(level.format().lines().map(String::toCharArray).toArray(char[][]::new));
    }
  }

  @Benchmark
  public int[] ours() {
    return answer(levels.stream()
        .mapToInt(level -> level.solve().solution().map(List::size).orElse(-1))
        .toArray());
  }

  @Benchmark
  @Peer("textbook BFS")
  public int[] textbook() {
    return answer(boards.stream().mapToInt(MarbleEscapeBenchmark::fewestTilts).toArray());
  }

  private record Marbles(int redRow, int redColumn, int blueRow, int blueColumn) {}

  private static int fewestTilts(char[][] board) {
    int[] red = find(board, 'R');
    int[] blue = find(board, 'B');
    Marbles start = new Marbles(red[0], red[1], blue[0], blue[1]);
    Map<Marbles, Integer> tilts = new HashMap<>(Map.of(start, 0));
    Queue<Marbles> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Marbles from = queue.remove();
      int count = tilts.getOrDefault(from, 0) + 1;
      if (count > MAX_TILTS) {
        break;
      }
      for (int[] step : STEPS) {
        red = roll(board, from.redRow, from.redColumn, step);
        blue = roll(board, from.blueRow, from.blueColumn, step);
        if (board[blue[0]][blue[1]] == 'O') {
          continue;
        }
        if (board[red[0]][red[1]] == 'O') {
          return count;
        }
        if (red[0] == blue[0] && red[1] == blue[1]) {
          int[] later = red[2] > blue[2] ? red : blue;
          later[0] -= step[0];
          later[1] -= step[1];
        }
        Marbles to = new Marbles(red[0], red[1], blue[0], blue[1]);
        if (tilts.putIfAbsent(to, count) == null) {
          queue.add(to);
        }
      }
    }
    return -1;
  }

  /** Returns the row and the column at which a lone marble stops, and how far it has rolled. */
  private static int[] roll(char[][] board, int row, int column, int[] step) {
    int distance = 0;
    for (; board[row][column] != 'O' && board[row + step[0]][column + step[1]] != '#'; distance++) {
      row += step[0];
      column += step[1];
    }
    return new int[] {row, column, distance};
  }

  private static int[] find(char[][] board, char symbol) {
    for (int row = 0; ; row++) {
      for (int column = 0; column < SIDE; column++) {
        if (board[row][column] == symbol) {
          return new int[] {row, column};
        }
      }
    }
  }
}
