package dev.solvekit.benchmarks.bodies;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.statespace.OtherPuzzles;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A robot slides until another stops it, and may not slide otherwise. The first must end in the
 * centre.
 */
@Case("Lunar Lockout by a motion of the user's own, 100 boards of six robots")
public class LunarLockoutBenchmark extends Comparison {
  private static final int ROBOTS = 6;
  private static final int BITS = 6;
  private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private static final Motion SLIDE = Motion.named(Offset.ORTHOGONAL, (at, robot, step) -> {
    int row = at.row(robot) + step.rows();
    int column = at.column(robot) + step.columns();
    while (at.isFree(row, column)) {
      row += step.rows();
      column += step.columns();
    }
    if (at.isCovered(row, column)) {
      at.moveTo(robot, row - step.rows(), column - step.columns());
    }
  });

  @Param({"5", "7"})
  public int side;

  private final List<int[]> boards = new ArrayList<>();

  @Setup
  public void prepare() {
    OtherPuzzles.load();
    loadOtherMotions();
    Random random = new Random(1);
    while (boards.size() < 100) {
      int[] cells = random.ints(0, side * side).distinct().limit(ROBOTS).toArray();
      if (plainSearch(cells) >= 8) {
        boards.add(cells);
      }
    }
  }

  /** With one rule alone in the process, the JIT would inline it. */
  private static void loadOtherMotions() {
    GridPuzzle lone = GridPuzzle.on(Board.of(40, 40)).with(Body.at(Cell.of(0, 0)));
    for (int round = 0; round < 20; round++) {
      lone.movedBy(Motion.named(Offset.SURROUNDING, (at, body, step) -> at.moveBy(body, step)))
          .countReachable();
      lone.movedBy(Motion.named(
              List.of(Direction.values()), (at, body, way) -> at.moveBy(body, way.offset())))
          .countReachable();
    }
  }

  @Benchmark
  public int[] ours() {
    return answer(boards.stream().mapToInt(this::solve).toArray());
  }

  @Benchmark
  @Peer("plain packed BFS")
  public int[] plain() {
    return answer(boards.stream().mapToInt(this::plainSearch).toArray());
  }

  private int solve(int[] cells) {
    Body[] robots = new Body[ROBOTS];
    Arrays.setAll(robots, robot -> Body.at(Cell.of(cells[robot] / side, cells[robot] % side)));
    return GridPuzzle.on(Board.of(side, side))
        .with(robots)
        .movedBy(SLIDE)
        .goal(Condition.at(robots[0], Cell.of(side / 2, side / 2)))
        .shortest()
        .orElseThrow()
        .length();
  }

  /** Six bits a robot, occupancy in one {@code long}, and open addressing. It keeps no parents. */
  private int plainSearch(int[] cells) {
    Seen seen = new Seen();
    seen.add(IntStream.range(0, ROBOTS)
        .mapToLong(robot -> (long) cells[robot] << (BITS * robot))
        .sum());
    for (int next = 0, moves = 0; next < seen.size; moves++) {
      int end = seen.size;
      for (int id = next; id < end; id++) {
        if (cellOf(seen.states[id], 0) == side * side / 2) {
          return moves;
        }
      }
      for (; next < end; next++) {
        expand(seen.states[next], seen);
      }
    }
    return -1;
  }

  private void expand(long state, Seen seen) {
    long occupied = 0;
    for (int robot = 0; robot < ROBOTS; robot++) {
      occupied |= 1L << cellOf(state, robot);
    }
    for (int robot = 0; robot < ROBOTS; robot++) {
      int from = cellOf(state, robot);
      for (int[] step : STEPS) {
        int row = from / side + step[0];
        int column = from % side + step[1];
        for (;
            row >= 0 && row < side && column >= 0 && column < side;
            row += step[0], column += step[1]) {
          if ((occupied >>> (row * side + column) & 1) != 0) {
            int to = (row - step[0]) * side + column - step[1];
            if (to != from) {
              seen.add(state + ((long) (to - from) << (BITS * robot)));
            }
            break;
          }
        }
      }
    }
  }

  private static int cellOf(long state, int robot) {
    return (int) (state >>> (BITS * robot)) & ((1 << BITS) - 1);
  }

  /** The queue and the visited set. No state is 0, as two robots never share a cell. */
  private static final class Seen {
    long[] states = new long[256];
    int size;
    private long[] table = new long[512];

    void add(long state) {
      if (insert(state)) {
        states[size++] = state;
        if (size == states.length) {
          states = Arrays.copyOf(states, 2 * size);
          table = new long[4 * size];
          Arrays.stream(states, 0, size).forEach(this::insert);
        }
      }
    }

    private boolean insert(long state) {
      int mask = table.length - 1;
      int slot = (int) ((state * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
      while (table[slot] != 0 && table[slot] != state) {
        slot = (slot + 1) & mask;
      }
      boolean isNew = table[slot] == 0;
      table[slot] = state;
      return isNew;
    }
  }
}
