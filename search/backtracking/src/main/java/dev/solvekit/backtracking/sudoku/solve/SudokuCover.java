package dev.solvekit.backtracking.sudoku.solve;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.backtracking.sudoku.logic.Basics;
import dev.solvekit.backtracking.sudoku.logic.Candidates;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.backtracking.sudoku.logic.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Any layout as exact cover (Knuth, <i>The Art of Computer Programming</i>, 7.2.2.1). An option is
 * a candidate of a blank cell. The cell is a primary item, and so is each digit that a unit lacks;
 * but in a unit with fewer cells than digits, where a digit may stay away, it is secondary. Each
 * search is set up when it first runs, under that call's budget.
 */
public final class SudokuCover {
  private final Units units;
  private final byte[] start;
  private final List<Integer> candidates = new ArrayList<>();

  // The numbers of the items: by cell, and by unit and digit.
  private final int[] cellItems;
  private final int[][] digitItems;
  private int primaryCount;
  private int secondaryCount;

  private SudokuCover(Marks marks) {
    // Exact cover sees only singles, and on a large grid can take hours over what a pair settles.
    Basics.applyAll(marks);
    units = marks.units();
    start = marks.digits();
    cellItems = new int[start.length];
    digitItems = new int[units.count()][units.size() + 1];
    listBlanks(marks);
    listMissingDigits();
  }

  public static Backtracking<byte[]> search(Puzzle puzzle) {
    return Backtracking.lazily(() -> puzzle.hasClash()
        ? withoutSolution()
        : new SudokuCover(new Marks(puzzle.units(), puzzle.digits())).search());
  }

  /** Returns the search among the candidates of {@code marks}, whose digits must not clash. */
  public static Backtracking<byte[]> search(Marks marks) {
    return Backtracking.lazily(() -> new SudokuCover(marks.copy()).search());
  }

  private Backtracking<byte[]> search() {
    return ExactCover.numbered(primaryCount, secondaryCount)
        .lazyOptions(candidates::stream, this::describe)
        .map(this::fillIn);
  }

  /** Returns a search that fills an empty grid, and tries the candidates in a random order. */
  public static Backtracking<byte[]> shuffledSearch(Units units, Random random) {
    return Backtracking.lazily(() -> {
      SudokuCover cover = new SudokuCover(new Marks(units, new byte[units.cellCount()]));
      Collections.shuffle(cover.candidates, random);
      return cover.search();
    });
  }

  private static Backtracking<byte[]> withoutSolution() {
    return ExactCover.numbered(1, 0)
        .lazyOptions(Stream::empty, (none, option) -> {})
        .map(chosen -> new byte[0]);
  }

  private void listBlanks(Marks marks) {
    for (int cell = 0; cell < start.length; cell++) {
      if (start[cell] == 0) {
        cellItems[cell] = primaryCount++;
      }
      for (int rest = marks.candidates(cell); rest != 0; rest &= rest - 1) {
        candidates.add(Candidates.of(cell, Integer.numberOfTrailingZeros(rest)));
      }
    }
  }

  private void listMissingDigits() {
    for (int unit = 0; unit < units.count(); unit++) {
      int present = Arrays.stream(units.cellsOf(unit))
          .map(cell -> 1 << start[cell])
          .reduce(0, (some, more) -> some | more);
      for (int digit = 1; digit <= units.size(); digit++) {
        if ((present & (1 << digit)) == 0) {
          digitItems[unit][digit] = units.hasEveryDigit(unit) ? primaryCount++ : secondaryCount++;
        }
      }
    }
  }

  private void describe(int candidate, ExactCover.Option<Integer, Integer> option) {
    option.cover(cellItems[Candidates.cell(candidate)]);
    for (int unit : units.unitsOf(Candidates.cell(candidate))) {
      if (units.hasEveryDigit(unit)) {
        option.cover(digitItems[unit][Candidates.digit(candidate)]);
      } else {
        option.use(digitItems[unit][Candidates.digit(candidate)]);
      }
    }
  }

  private byte[] fillIn(List<Integer> chosen) {
    byte[] digits = start.clone();
    chosen.forEach(
        candidate -> digits[Candidates.cell(candidate)] = (byte) Candidates.digit(candidate));
    return digits;
  }
}
