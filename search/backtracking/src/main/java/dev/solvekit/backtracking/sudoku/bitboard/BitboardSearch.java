package dev.solvekit.backtracking.sudoku.bitboard;

import dev.solvekit.backtracking.tree.RefutingState;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The classic grid as a tree of guesses, which {@link GuessPicker} picks. Each level has its own
 * board, so undoing is free.
 *
 * <p>After many guesses without a solution, it asks a {@link Refuter} about the boards on its path,
 * from the top, and leaves the first that has no solution. That skips no solution and changes no
 * order. It takes a few milliseconds at most, and counts as part of one node.
 */
public final class BitboardSearch implements RefutingState<byte[]> {
  /** The fruitless guesses before the refuter is asked. Few published puzzles take as many. */
  static final int PATIENCE = 2048;

  /** The same, once it has been of use on this puzzle. */
  private static final int SHORT_PATIENCE = 128;

  private static final int FIRST_LEVELS = 12;
  private static final int NO_LEVEL = Integer.MAX_VALUE;

  private Bitboard[] boards = new Bitboard[FIRST_LEVELS];
  private int[] guesses = new int[FIRST_LEVELS];
  private int depth;

  /** The level of the path from which down there is no solution, if one is known. */
  private int refutedLevel;

  /** How many levels of the path, from the top, the refuter need not be asked about. */
  private int examinedLevels;

  private int patience = PATIENCE;
  private int fruitless;
  private @Nullable Refuter refuter;

  /** Starts from 81 digits in reading order, with 0 for a blank. */
  public BitboardSearch(byte[] clues) {
    boards[0] = new Bitboard();
    refutedLevel = boards[0].start(clues) ? NO_LEVEL : 0;
  }

  @Override
  public boolean isSolved() {
    boolean solved = depth < refutedLevel && boards[depth].isFull();
    if (solved) {
      fruitless = 0;
      examinedLevels = depth + 1;
    }
    return solved;
  }

  @Override
  public int choices() {
    if (depth >= refutedLevel) {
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
    if (++fruitless >= patience && depth < refutedLevel) {
      refutePath();
    }
    int guess = guesses[depth];
    if (depth >= refutedLevel
        || !boards[depth + 1].guess(
            boards[depth], GuessPicker.digit(guess, choice), GuessPicker.position(guess))) {
      return false;
    }
    depth++;
    return true;
  }

  /** A level that the refuter cannot decide ends this try, and the next starts below it. */
  private void refutePath() {
    refuter = refuter == null ? new Refuter() : refuter;
    Refuter.Verdict verdict = Refuter.Verdict.SOLVABLE;
    while (verdict == Refuter.Verdict.SOLVABLE && examinedLevels <= depth) {
      verdict = refuter.examine(boards[examinedLevels++]);
    }
    boolean isRefuted = verdict == Refuter.Verdict.UNSOLVABLE;
    refutedLevel = isRefuted ? examinedLevels - 1 : NO_LEVEL;
    patience = isRefuted ? SHORT_PATIENCE : PATIENCE;
    fruitless = 0;
  }

  @Override
  public void undo(int choice) {
    refutedLevel = depth == refutedLevel ? NO_LEVEL : refutedLevel;
    examinedLevels = Math.min(examinedLevels, depth);
    depth--;
  }

  @Override
  public byte[] solution() {
    return boards[depth].toDigits();
  }
}
