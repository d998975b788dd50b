package dev.solvekit.backtracking.sudoku.bitboard;

import dev.solvekit.backtracking.Backtrackable;
import java.util.Arrays;

/** The classic grid as a tree of guesses. Each level has its own board, so undoing is free. */
public final class BitboardSearch implements Backtrackable<byte[]> {
  private static final int FIRST_LEVELS = 12;

  private Bitboard[] boards = new Bitboard[FIRST_LEVELS];
  private int[] guesses = new int[FIRST_LEVELS];
  private int depth;
  private final boolean rootIsDead;

  /** Starts from 81 digits in reading order, with 0 for a blank. */
  public BitboardSearch(byte[] clues) {
    boards[0] = new Bitboard();
    rootIsDead = !boards[0].start(clues);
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
      guesses = Arrays.copyOf(guesses, boards.length);
    }
    if (boards[depth + 1] == null) {
      boards[depth + 1] = new Bitboard();
    }
    guesses[depth] = GuessPicker.pick(boards[depth]);
    return GuessPicker.size(guesses[depth]);
  }

  @Override
  public boolean choose(int choice) {
    int guess = guesses[depth];
    if (!boards[depth + 1].guess(
        boards[depth], GuessPicker.digit(guess, choice), GuessPicker.position(guess))) {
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
  public byte[] solution() {
    return boards[depth].toDigits();
  }
}
