package dev.solvekit.benchmarks.statespace;

import static dev.solvekit.benchmarks.statespace.ManhattanSearch.DISTANCES;
import static dev.solvekit.benchmarks.statespace.ManhattanSearch.NEIGHBOURS;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.statespace.InPlacePuzzle;
import dev.solvekit.statespace.IterativeDeepening;
import dev.solvekit.statespace.MoveList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Both walk the same trees in the same order, so the ratio of times is that of nodes a second. */
@Case("IDA* with Manhattan distance, 20 fifteen-puzzles")
public class DeepeningBenchmark extends Comparison {
  private final List<int[]> positions = new ArrayList<>();

  @Setup
  public void scramble() {
    OtherPuzzles.load();
    for (int round = 0; round < 20; round++) {
      OtherPuzzles.loadInPlacePuzzles(Forwarding::new);
    }
    Random random = new Random(1);
    while (positions.size() < 20) {
      int[] tiles = IntStream.range(0, 16).toArray();
      for (int tries = 0, blank = 0; tries < 700; tries++) {
        int cell = random.nextInt(16);
        if ((NEIGHBOURS[blank] & (1 << cell)) != 0) {
          tiles[blank] = tiles[cell];
          tiles[cell] = 0;
          blank = cell;
        }
      }
      positions.add(tiles);
    }
  }

  @Benchmark
  public List<Integer> ours() {
    return answer(positions.stream().map(tiles -> fewestMoves(new Tray(tiles))).toList());
  }

  @Benchmark
  @Peer("ours, with one loop for all puzzles")
  public List<Integer> sharedLoop() {
    return answer(positions.stream()
        .map(tiles -> fewestMoves(new Forwarding(new Tray(tiles))))
        .toList());
  }

  @Benchmark
  @Peer("hand-written loop")
  public List<Integer> handWritten() {
    return answer(positions.stream().map(ManhattanSearch::fewestMoves).toList());
  }

  private static int fewestMoves(InPlacePuzzle puzzle) {
    return IterativeDeepening.of(puzzle).cheapest().orElseThrow().moves().size();
  }

  /** The engine copies its loop for each class of puzzle, so puzzles behind this one share it. */
  private record Forwarding(InPlacePuzzle puzzle) implements InPlacePuzzle {
    @Override
    public void listMoves(MoveList moves) {
      puzzle.listMoves(moves);
    }

    @Override
    public void apply(int move) {
      puzzle.apply(move);
    }

    @Override
    public void undo(int move) {
      puzzle.undo(move);
    }

    @Override
    public boolean isSolved() {
      return puzzle.isSolved();
    }
  }

  /** A move is what it adds to the blank's cell. */
  private static final class Tray implements InPlacePuzzle {
    private final int[] tiles;
    private final int firstDistance;
    private int blank;

    Tray(int[] start) {
      tiles = start.clone();
      blank = ManhattanSearch.blankOf(tiles);
      firstDistance = ManhattanSearch.distanceOf(tiles);
    }

    /** The search tries the last move first. */
    @Override
    public void listMoves(MoveList moves) {
      boolean atStart = moves.depth() == 0;
      int distance = atStart ? firstDistance : moves.lastEstimate();
      int back = atStart ? 0 : 1 << (blank - moves.lastMove());
      for (int left = NEIGHBOURS[blank] & ~back; left != 0; ) {
        int cell = 31 - Integer.numberOfLeadingZeros(left);
        left ^= 1 << cell;
        int row = tiles[cell] * 16;
        moves.add(cell - blank, distance + DISTANCES[row + blank] - DISTANCES[row + cell]);
      }
    }

    @Override
    public void apply(int move) {
      int cell = blank + move;
      tiles[blank] = tiles[cell];
      blank = cell;
    }

    @Override
    public void undo(int move) {
      apply(-move);
    }

    @Override
    public boolean isSolved() {
      return IntStream.range(0, 16).allMatch(cell -> cell == blank || tiles[cell] == cell);
    }
  }
}
