package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.Backtrackable;
import java.util.Arrays;

/** The classic grid on bitboards: for each band and digit, the cells where it may stand. */
final class ClassicState implements Backtrackable<SudokuGrid> {
  private static final int WORDS = 27;
  private static final int UNSOLVED = 27;
  private static final int GUESS_CELL = 30;
  private static final int GUESS_DIGITS = 31;
  private static final int FRAME = 32;

  private final int[] board = new int[FRAME];
  private int[] saved = {};
  private int depth;
  private final boolean rootIsDead;

  ClassicState(SudokuGrid puzzle) {
    byte[] digits = puzzle.digits();
    Arrays.fill(board, Bands.ALL);
    for (int cell = 0; cell < 81; cell++) {
      if (digits[cell] != 0) {
        int band = cell / 27;
        for (int digit = 0; digit < 9; digit++) {
          board[band * 9 + digit] &=
              digit == digits[cell] - 1 ? ~Bands.PEERS[cell % 27] : ~(1 << cell % 27);
        }
      }
    }
    rootIsDead = !propagate(Bands.ALL);
  }

  @Override
  public boolean isSolved() {
    return !rootIsDead && (board[UNSOLVED] | board[UNSOLVED + 1] | board[UNSOLVED + 2]) == 0;
  }

  @Override
  public int choices() {
    if (rootIsDead) {
      return 0;
    }
    int best = Integer.MIN_VALUE;
    for (int band = 0; band < 3; band++) {
      for (int rest = board[UNSOLVED + band]; rest != 0; rest &= rest - 1) {
        int cell = Integer.numberOfTrailingZeros(rest);
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
          digits |= (board[band * 9 + digit] >>> cell & 1) << digit;
        }
        int score = Integer.bitCount(board[UNSOLVED + band] & Bands.PEERS[cell])
            - 32 * Integer.bitCount(digits);
        if (score > best) {
          best = score;
          board[GUESS_CELL] = band * 32 + cell;
          board[GUESS_DIGITS] = digits;
        }
      }
    }
    if (saved.length == depth * FRAME) {
      saved = Arrays.copyOf(saved, 2 * saved.length + 4 * FRAME);
    }
    System.arraycopy(board, 0, saved, depth * FRAME, FRAME);
    return Integer.bitCount(board[GUESS_DIGITS]);
  }

  @Override
  public boolean choose(int choice) {
    System.arraycopy(saved, depth * FRAME, board, 0, FRAME);
    int digits = board[GUESS_DIGITS];
    for (int i = 0; i < choice; i++) {
      digits &= digits - 1;
    }
    int word = board[GUESS_CELL] / 32 * 9 + Integer.numberOfTrailingZeros(digits);
    board[word] &= ~Bands.PEERS[board[GUESS_CELL] % 32];
    if (!propagate(1 << word)) {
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
    byte[] digits = new byte[81];
    for (int word = 0; word < WORDS; word++) {
      for (int rest = board[word]; rest != 0; rest &= rest - 1) {
        digits[word / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = (byte) (word % 9 + 1);
      }
    }
    return new SudokuGrid(SudokuLayout.classic(), digits);
  }

  private boolean propagate(int firstChanged) {
    int changed = firstChanged;
    while (changed != 0) {
      while (changed != 0) {
        int word = Integer.numberOfTrailingZeros(changed);
        int triads = Bands.triads(board[word]);
        int cells = board[word] & Bands.possible(triads);
        if (cells == 0) {
          return false;
        }
        int lone = Bands.loneColumns(cells);
        changed |= remove((word + 9) % WORDS, lone) | remove((word + 18) % WORDS, lone);
        int band = word / 9;
        int placed = cells & lone & Bands.fixed(triads) & board[UNSOLVED + band];
        board[UNSOLVED + band] &= ~placed;
        for (int digit = 0; placed != 0 && digit < 9; digit++) {
          changed |= remove(band * 9 + digit, placed);
        }
        board[word] = cells;
        changed &= ~(1 << word);
      }
      for (int band = 0; band < 3; band++) {
        int once = 0;
        int twice = 0;
        for (int word = band * 9; word < band * 9 + 9; word++) {
          twice |= once & board[word];
          once |= board[word];
        }
        if (once != Bands.ALL) {
          return false;
        }
        int singles = board[UNSOLVED + band] & ~twice;
        for (int word = band * 9; singles != 0 && word < band * 9 + 9; word++) {
          for (int rest = singles & board[word]; rest != 0; rest &= rest - 1) {
            changed |= remove(word, Bands.PEERS[Integer.numberOfTrailingZeros(rest)]);
          }
        }
      }
    }
    return true;
  }

  private int remove(int word, int cells) {
    int lost = board[word] & cells;
    board[word] ^= lost;
    return -lost >>> 31 << word;
  }
}
