package dev.solvekit.simulation.problems;

import static dev.solvekit.simulation.problems.StackingGame.BLUE;
import static dev.solvekit.simulation.problems.StackingGame.RED;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rules of the {@link StackingGame}, on a position that changes in place.
 *
 * <p>A pile is a list linked from its top downwards. Squares are numbered in reading order on a
 * board with a blue rim, so a direction is the number added to a square, and its negative is the
 * way back.
 */
final class Piles {
  /** What lies below the lowest piece of a pile, and on top of an empty square. */
  private static final int FLOOR = -1;

  private final IntGrid board;
  private final byte[] colours;
  private final int winningHeight;

  // By piece.
  private final int[] squares;
  private final int[] steps;
  private final int[] below;

  // By square.
  private final int[] tops;
  private final int[] heights;

  private boolean isOver;

  Piles(IntGrid board, List<StackingGame.Piece> pieces, int winningHeight) {
    this.board = board;
    this.winningHeight = winningHeight;
    colours = new byte[Grid.checkSize(board.rows() + 2L, width())];
    Arrays.fill(colours, (byte) BLUE);
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        colours[squareAt(row, column)] = (byte) board.get(row, column);
      }
    }
    squares = new int[pieces.size()];
    steps = new int[pieces.size()];
    below = new int[pieces.size()];
    tops = new int[colours.length];
    heights = new int[colours.length];
    Arrays.fill(tops, FLOOR);
    for (int piece = 0; piece < pieces.size(); piece++) {
      Cell cell = pieces.get(piece).cell();
      int square = squareAt(cell.row(), cell.column());
      steps[piece] = stepOf(pieces.get(piece).direction());
      put(piece, square);
      isOver |= ++heights[square] >= winningHeight;
    }
  }

  Piles(Piles original) {
    board = original.board;
    colours = original.colours;
    winningHeight = original.winningHeight;
    squares = original.squares.clone();
    steps = original.steps.clone();
    below = original.below.clone();
    tops = original.tops.clone();
    heights = original.heights.clone();
    isOver = original.isOver;
  }

  boolean isOver() {
    return isOver;
  }

  void playTurn() {
    if (isOver) {
      return;
    }
    for (int piece = 0; piece < squares.length; piece++) {
      int from = squares[piece];
      steps[piece] *= keepOrReverse(colours[from + steps[piece]]);
      int to = from + steps[piece];
      if (colours[to] != BLUE) {
        int moved = carry(piece, from, to);
        heights[from] -= moved;
        heights[to] += moved;
        if (heights[to] >= winningHeight) {
          isOver = true;
          return;
        }
      }
    }
  }

  /**
   * Returns -1 for blue and 1 for the others, without a branch that would often be mispredicted.
   */
  private static int keepOrReverse(int colourAhead) {
    return 1 - (colourAhead & BLUE);
  }

  /** Moves {@code piece} with those above it, and returns how many that is. */
  private int carry(int piece, int from, int to) {
    int top = tops[from];
    tops[from] = below[piece];
    int moved = 1;
    if (top == piece || colours[to] == RED) {
      // Dealing them off the top one by one turns them upside down.
      for (int next = top; next != piece; moved++) {
        int dealt = next;
        next = below[dealt];
        put(dealt, to);
      }
      put(piece, to);
    } else {
      for (int rider = top; rider != piece; rider = below[rider], moved++) {
        squares[rider] = to;
      }
      put(piece, to);
      tops[to] = top;
    }
    return moved;
  }

  private void put(int piece, int square) {
    squares[piece] = square;
    below[piece] = tops[square];
    tops[square] = piece;
  }

  StackingPosition toPosition() {
    List<StackingGame.Piece> pieces = new ArrayList<>();
    Map<Cell, List<Integer>> piles = new HashMap<>();
    for (int piece = 0; piece < squares.length; piece++) {
      Cell cell = Cell.of(squares[piece] / width() - 1, squares[piece] % width() - 1);
      pieces.add(new StackingGame.Piece(cell, directionOf(steps[piece])));
      if (tops[squares[piece]] == piece) {
        piles.put(cell, pileUnder(piece));
      }
    }
    return new StackingPosition(board, pieces, piles, isOver);
  }

  private List<Integer> pileUnder(int top) {
    List<Integer> pile = new ArrayList<>();
    for (int piece = top; piece != FLOOR; piece = below[piece]) {
      pile.add(piece);
    }
    Collections.reverse(pile);
    return pile;
  }

  private int width() {
    return board.columns() + 2;
  }

  private int squareAt(int row, int column) {
    return (row + 1) * width() + column + 1;
  }

  private int stepOf(Direction direction) {
    Offset offset = direction.offset();
    return offset.rows() * width() + offset.columns();
  }

  private static Direction directionOf(int step) {
    return switch (step) {
      case 1 -> Direction.RIGHT;
      case -1 -> Direction.LEFT;
      default -> step > 0 ? Direction.DOWN : Direction.UP;
    };
  }

  /** Compares positions of one game. What is kept by square follows from what is kept by piece. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piles piles
        && Arrays.equals(squares, piles.squares)
        && Arrays.equals(steps, piles.steps)
        && Arrays.equals(below, piles.below);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(squares);
  }
}
