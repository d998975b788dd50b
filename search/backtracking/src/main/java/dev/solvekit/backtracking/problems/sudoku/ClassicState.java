package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.Backtrackable;
import java.util.Arrays;

/** The classic grid as a tree of guesses. Each level has its own board, so undoing is free. */
final class ClassicState implements Backtrackable<SudokuGrid> {
  private static final int FIRST_LEVELS = 12;

  private Bitboard[] boards = new Bitboard[FIRST_LEVELS];
  private int[] forks = new int[FIRST_LEVELS];
  private int depth;
  private final boolean rootIsDead;

  ClassicState(SudokuGrid puzzle) {
    boards[0] = new Bitboard();
    rootIsDead = !boards[0].start(puzzle.digits());
  }

  @Override
  public boolean isSolved() {
    return !rootIsDead && boards[depth].isFull();
  }

  @Override
  public int choices() {
    if (rootIsDead) {
      return 0;
    }
    if (depth + 1 == boards.length) {
      boards = Arrays.copyOf(boards, 2 * boards.length);
      forks = Arrays.copyOf(forks, boards.length);
    }
    if (boards[depth + 1] == null) {
      boards[depth + 1] = new Bitboard();
    }
    forks[depth] = Forks.pick(boards[depth]);
    return Forks.size(forks[depth]);
  }

  @Override
  public boolean choose(int choice) {
    int fork = forks[depth];
    if (!boards[depth + 1].guess(boards[depth], Forks.digit(fork, choice), Forks.spot(fork))) {
      return false;
    }
    depth++;
    return true;
  }

  @Override
  public void undo(int choice) {
    depth--;
  }

  @Override
  public SudokuGrid solution() {
    return new SudokuGrid(SudokuLayout.classic(), boards[depth].toDigits());
  }
}
