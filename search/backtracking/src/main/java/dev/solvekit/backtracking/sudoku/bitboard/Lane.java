package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.WORDS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The depth-first search of the puzzle in one lane, between sweeps. It visits the same nodes in the
 * same order as {@link BitboardSearch}, and gives up before that would turn to its {@link Refuter}.
 * The stack holds each grid that still has digits to try, with those digits.
 */
final class Lane {
  private static final int FIRST_LEVELS = 8;

  private final LaneGrids grids;
  private final int lane;
  private final long cap;
  private final boolean keepsSolution;
  private int[] saved = new int[FIRST_LEVELS * WORDS];
  private int[] guesses = new int[FIRST_LEVELS];
  private int depth;

  private int puzzle;
  private int nodes;
  private int solutions;
  private byte @Nullable [] solution;

  Lane(LaneGrids grids, int lane, long cap, boolean keepsSolution) {
    this.grids = grids;
    this.lane = lane;
    this.cap = cap;
    this.keepsSolution = keepsSolution;
  }

  void start(int number, byte[] clues) {
    grids.load(lane, clues);
    puzzle = number;
    depth = 0;
    nodes = 1;
    solutions = 0;
    solution = null;
  }

  /** Goes on from a grid that sweeps no longer change. Returns false if the search is over. */
  boolean guess() {
    if (depth == guesses.length) {
      guesses = Arrays.copyOf(guesses, 2 * depth);
      saved = Arrays.copyOf(saved, 2 * depth * WORDS);
    }
    int guess = grids.saveAndPick(lane, saved, depth * WORDS);
    if (guess == GuessPicker.NONE) {
      solutions++;
      solution = keepsSolution ? grids.digits(lane) : null;
      return solutions < cap && backtrack();
    }
    guesses[depth++] = guess;
    return tryNextDigit();
  }

  /** Goes on from a contradiction or a solution. Returns false if the search is over. */
  boolean backtrack() {
    if (depth == 0) {
      return false;
    }
    grids.restore(lane, saved, (depth - 1) * WORDS);
    return tryNextDigit();
  }

  private boolean tryNextDigit() {
    int position = GuessPicker.position(guesses[depth - 1]);
    int digits = GuessPicker.digits(guesses[depth - 1]);
    int rest = digits & (digits - 1);
    grids.place(lane, position, digits ^ rest);
    guesses[depth - 1] = GuessPicker.of(position, rest);
    depth -= rest == 0 ? 1 : 0;
    return ++nodes < BitboardSearch.PATIENCE;
  }

  /**
   * Does the rest of the search on bitboards, for when too few lanes are busy to pay for sweeps.
   */
  void finishAlone(Bitboard[] boards) {
    boolean goesOn = true;
    while (goesOn) {
      goesOn = (!grids.copyTo(boards[0], lane) || explore(boards, 0)) && backtrack();
    }
  }

  /** Returns false if the search is over. It recurses at most once for each cell. */
  private boolean explore(Bitboard[] boards, int level) {
    if (boards[level].isFull()) {
      solution = keepsSolution ? boards[level].toDigits() : null;
      return ++solutions < cap;
    }
    int guess = GuessPicker.pick(boards[level]);
    boolean goesOn = true;
    for (int choice = 0; choice < GuessPicker.size(guess) && goesOn; choice++) {
      int digit = GuessPicker.digit(guess, choice);
      goesOn = ++nodes < BitboardSearch.PATIENCE
          && (!boards[level + 1].guess(boards[level], digit, GuessPicker.position(guess))
              || explore(boards, level + 1));
    }
    return goesOn;
  }

  int puzzle() {
    return puzzle;
  }

  int nodes() {
    return nodes;
  }

  /** Returns what a search that is over has found, or null if it gave up. */
  LaneSearch.@Nullable Tally tally() {
    return nodes < BitboardSearch.PATIENCE ? new LaneSearch.Tally(solutions, solution) : null;
  }
}
