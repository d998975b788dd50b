package dev.solvekit.benchmarks.judge;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.Turn;
import dev.solvekit.simulation.problems.StackingGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A stacking game as the judge's numbers, and two ways to its last turn, or -1. */
public final class StackingInput {
  // Right, left, up and down: a direction's opposite differs in the lowest bit.
  private static final List<Direction> DIRECTIONS =
      List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);
  private static final int[] ROW_STEPS = {0, 0, -1, 1};
  private static final int[] COLUMN_STEPS = {1, -1, 0, 0};

  private final int size;
  private final int[][] colours;

  /** By piece: row, column and direction. */
  private final int[][] starts;

  private StackingInput(int[][] colours, int[][] starts) {
    this.size = colours.length;
    this.colours = colours;
    this.starts = starts;
  }

  /** Returns a game on a board that is six tenths white, three red and one blue. */
  public static StackingInput random(int size, int pieces, Random random) {
    int[][] colours = new int[size][];
    for (int row = 0; row < size; row++) {
      colours[row] =
          random.ints(size, 0, 10).map(tenth -> Math.max(0, tenth / 3 - 1)).toArray();
    }
    int[][] starts = random
        .ints(0, size * size)
        .distinct()
        .limit(pieces)
        .mapToObj(square -> new int[] {square / size, square % size, random.nextInt(4)})
        .toArray(int[][]::new);
    return new StackingInput(colours, starts);
  }

  public long solve(int winningHeight, int maxTurns) {
    List<StackingGame.Piece> pieces = new ArrayList<>();
    for (int[] start : starts) {
      pieces.add(new StackingGame.Piece(Cell.of(start[0], start[1]), DIRECTIONS.get(start[2])));
    }
    return StackingGame.of(IntGrid.copyOf(colours), pieces)
        .winningHeight(winningHeight)
        .maxTurns(maxTurns)
        .solve()
        .solution()
        .map(Turn::number)
        .orElse(-1L);
  }

  /** The textbook solution. */
  public long solveWithLists(int winningHeight, int maxTurns) {
    List<List<Integer>> piles = new ArrayList<>();
    for (int square = 0; square < size * size; square++) {
      piles.add(new ArrayList<>());
    }
    int[][] pieces = new int[starts.length][];
    for (int piece = 0; piece < pieces.length; piece++) {
      pieces[piece] = starts[piece].clone();
      piles.get(pieces[piece][0] * size + pieces[piece][1]).add(piece);
    }
    for (int turn = 1; turn <= maxTurns; turn++) {
      for (int piece = 0; piece < pieces.length; piece++) {
        if (act(piece, pieces, piles) >= winningHeight) {
          return turn;
        }
      }
    }
    return -1;
  }

  /** Returns the height of the pile that the piece moves to, or 0 if it stays. */
  private int act(int number, int[][] pieces, List<List<Integer>> piles) {
    int[] piece = pieces[number];
    if (isBlocked(piece)) {
      piece[2] ^= 1;
      if (isBlocked(piece)) {
        return 0;
      }
    }
    int row = piece[0] + ROW_STEPS[piece[2]];
    int column = piece[1] + COLUMN_STEPS[piece[2]];
    List<Integer> from = piles.get(piece[0] * size + piece[1]);
    List<Integer> to = piles.get(row * size + column);
    List<Integer> moving = from.subList(from.indexOf(number), from.size());
    if (colours[row][column] == StackingGame.RED) {
      Collections.reverse(moving);
    }
    for (Integer moved : moving) {
      pieces[moved][0] = row;
      pieces[moved][1] = column;
      to.add(moved);
    }
    moving.clear();
    return to.size();
  }

  private boolean isBlocked(int[] piece) {
    int row = piece[0] + ROW_STEPS[piece[2]];
    int column = piece[1] + COLUMN_STEPS[piece[2]];
    return row < 0
        || row >= size
        || column < 0
        || column >= size
        || colours[row][column] == StackingGame.BLUE;
  }
}
