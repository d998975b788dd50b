package dev.solvekit.benchmarks.judge;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.statespace.problems.MarbleEscape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Both start from a board that has been read. Only ours gives the tilts. */
@Case("Marble escape, 500 boards of 10×10")
public class MarbleEscapeBenchmark extends Comparison {
  private static final int SIDE = 10;
  private static final int MAX_TILTS = 10;
  private static final int CELLS = SIDE * SIDE;
  private static final int[] STEPS = {-SIDE, SIDE, -1, 1};

  private final List<char[]> boards = new ArrayList<>();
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
      boards.add(level.format().replace("\n", "").toCharArray());
    }
  }

  @Benchmark
  public int[] ours() {
    return answer(levels.stream()
        .mapToInt(level -> level.solve().solution().map(List::size).orElse(-1))
        .toArray());
  }

  @Benchmark
  @Peer("BFS on flat arrays")
  public int[] flat() {
    return answer(boards.stream().mapToInt(MarbleEscapeBenchmark::fewestTilts).toArray());
  }

  /** A state is the red cell times the number of cells, plus the blue cell. */
  private static int fewestTilts(char[] board) {
    String text = new String(board);
    boolean[] seen = new boolean[CELLS * CELLS];
    int[] queue = new int[64];
    queue[0] = text.indexOf('R') * CELLS + text.indexOf('B');
    seen[queue[0]] = true;
    for (int tilts = 1, head = 0, tail = 1; tilts <= MAX_TILTS; tilts++) {
      for (int end = tail; head < end; head++) {
        int redFrom = queue[head] / CELLS;
        int blueFrom = queue[head] % CELLS;
        for (int step : STEPS) {
          int red = roll(board, redFrom, step);
          int blue = roll(board, blueFrom, step);
          if (board[blue] == 'O') {
            continue;
          }
          if (board[red] == 'O') {
            return tilts;
          }
          if (red == blue && Math.abs(red - redFrom) > Math.abs(blue - blueFrom)) {
            red -= step;
          } else if (red == blue) {
            blue -= step;
          }
          int to = red * CELLS + blue;
          if (!seen[to]) {
            seen[to] = true;
            queue = tail < queue.length ? queue : Arrays.copyOf(queue, 2 * tail);
            queue[tail++] = to;
          }
        }
      }
    }
    return -1;
  }

  /** Returns the cell at which a lone marble stops. */
  private static int roll(char[] board, int from, int step) {
    int cell = from;
    while (board[cell] != 'O' && board[cell + step] != '#') {
      cell += step;
    }
    return cell;
  }
}
