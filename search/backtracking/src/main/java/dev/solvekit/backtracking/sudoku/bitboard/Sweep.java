package dev.solvekit.backtracking.sudoku.bitboard;

import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.ALL;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.FIELD;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.FIELD_BITS;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.GUARDS;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.LANES;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.ONES;
import static dev.solvekit.backtracking.sudoku.bitboard.LaneGrids.WIDTH;

import java.util.Arrays;

/**
 * One round of propagation on all {@link LaneGrids} at once. Repeated until nothing changes, it
 * leaves what {@link Bitboard} leaves. It works on triads, and finds the digits of each that are
 * still open there, those that the rest of the band or stack allows, and those that have no other
 * triad in the box. A cell keeps what both its triads allow, and takes a digit that both insist on.
 *
 * <p>Each loop runs over whole planes with no branch, so that the JIT compiles it to vector
 * instructions. It does so only for a short body in which every array has the same index, or that
 * plus a constant: merge two of these loops, and they run ten times slower.
 */
final class Sweep {
  /** With an array's header, this fills a cache line. */
  private static final int PADDING = 12;

  /** All planes are made in one go, so that they lie alike in their cache lines. */
  private final int[][] planes = new int[31][WIDTH + 2 * LANES + PADDING];

  private final int[][] cells = Arrays.copyOfRange(planes, 0, 9);

  /** The cells that have one candidate; the others are empty here. */
  private final int[][] singles = Arrays.copyOfRange(planes, 9, 18);

  // Triads have a plane for each row, or each column, of a box.
  private final int[][] rowsInsist = Arrays.copyOfRange(planes, 18, 21);
  private final int[][] columnsInsist = Arrays.copyOfRange(planes, 21, 24);
  private final int[][] columnsOpen = Arrays.copyOfRange(planes, 24, 27);

  /** The first two stacks stand again after the third, so that each has the other two after it. */
  private final int[][] rowsOpen = Arrays.copyOfRange(planes, 27, 30);

  // These take over planes of the singles, which are done with by then, to spare the cache.
  private final int[][] rowsAllow = Arrays.copyOfRange(singles, 0, 3);
  private final int[][] columnsAllow = Arrays.copyOfRange(singles, 3, 6);

  /** The candidates that the round removed; and a guard bit for a contradiction. */
  private final int[] news = planes[30];

  /** The grids that this works on. */
  final LaneGrids grids = new LaneGrids(cells);

  void run() {
    for (int cell = 0; cell < 9; cell++) {
      findSingles(cells[cell], singles[cell]);
    }
    for (int i = 0; i < 3; i++) {
      unite(singles[3 * i], singles[3 * i + 1], singles[3 * i + 2], rowsInsist[i]);
      unite(singles[i], singles[i + 3], singles[i + 6], columnsInsist[i]);
    }
    for (int i = 0, j = 1, k = 2; i < 3; i++, j = k, k = i - 1) {
      int[][] c = cells;
      open(c[3 * i], c[3 * i + 1], c[3 * i + 2], rowsInsist[j], rowsInsist[k], rowsOpen[i]);
      System.arraycopy(rowsOpen[i], 0, rowsOpen[i], WIDTH, 2 * LANES);
      open(c[i], c[i + 3], c[i + 6], columnsInsist[j], columnsInsist[k], columnsOpen[i]);
    }
    for (int i = 0, j = 1, k = 2; i < 3; i++, j = k, k = i - 1) {
      allowInBand(rowsOpen[i], rowsOpen[j], rowsOpen[k], rowsAllow[i]);
      allowInStack(columnsOpen[i], columnsOpen[j], columnsOpen[k], columnsAllow[i]);
    }
    insist(rowsAllow[0], rowsAllow[1], rowsAllow[2], rowsInsist[0], rowsInsist[1], rowsInsist[2]);
    insist(
        columnsAllow[0],
        columnsAllow[1],
        columnsAllow[2],
        columnsInsist[0],
        columnsInsist[1],
        columnsInsist[2]);
    findLostDigits(rowsAllow[0], rowsAllow[1], rowsAllow[2], news);
    for (int cell = 0; cell < 9; cell++) {
      int row = cell / 3;
      int column = cell % 3;
      narrow(
          cells[cell],
          rowsAllow[row],
          columnsAllow[column],
          rowsInsist[row],
          columnsInsist[column],
          news);
    }
  }

  /** Returns 0 if the last round changed nothing, and some of {@code GUARDS} on a contradiction. */
  int news(int lane) {
    return news[lane] | news[lane + LANES] | news[lane + 2 * LANES];
  }

  private static void findSingles(int[] cells, int[] singles) {
    for (int i = 0; i < WIDTH; i++) {
      int word = cells[i];
      singles[i] = word & emptyFields(word & (word - ONES));
    }
  }

  private static void unite(int[] a, int[] b, int[] c, int[] union) {
    for (int i = 0; i < WIDTH; i++) {
      union[i] = a[i] | b[i] | c[i];
    }
  }

  /** A triad has its cells' candidates, but for those that are singles in the rest of its box. */
  private static void open(int[] a, int[] b, int[] c, int[] taken, int[] alsoTaken, int[] open) {
    for (int i = 0; i < WIDTH; i++) {
      open[i] = (a[i] | b[i] | c[i]) & ~(taken[i] | alsoTaken[i]);
    }
  }

  /** A digit in this row's triad needs the other two rows to have it in the other two boxes. */
  private static void allowInBand(int[] open, int[] b, int[] c, int[] allowed) {
    for (int i = 0; i < WIDTH; i++) {
      allowed[i] =
          open[i] & ((b[i + LANES] & c[i + 2 * LANES]) | (c[i + LANES] & b[i + 2 * LANES]));
    }
  }

  /** The same for columns, whose other two boxes are the other two fields of the word. */
  private static void allowInStack(int[] open, int[] b, int[] c, int[] allowed) {
    for (int i = 0; i < WIDTH; i++) {
      allowed[i] = open[i] & nextBand((b[i] & nextBand(c[i])) | (c[i] & nextBand(b[i])));
    }
  }

  /** Gives each of a box's three triads the digits that only it allows. */
  private static void insist(int[] a, int[] b, int[] c, int[] onlyA, int[] onlyB, int[] onlyC) {
    for (int i = 0; i < WIDTH; i++) {
      int inA = a[i];
      int inB = b[i];
      int inC = c[i];
      onlyA[i] = inA & ~(inB | inC);
      onlyB[i] = inB & ~(inA | inC);
      onlyC[i] = inC & ~(inA | inB);
    }
  }

  private static void findLostDigits(int[] a, int[] b, int[] c, int[] news) {
    for (int i = 0; i < WIDTH; i++) {
      news[i] = (2 * ALL - (a[i] | b[i] | c[i])) & GUARDS;
    }
  }

  /**
   * Of two hidden singles in a cell it takes the lower. The next round then finds the other lost.
   */
  private static void narrow(
      int[] cells, int[] rowAllows, int[] columnAllows, int[] row, int[] column, int[] news) {
    for (int i = 0; i < WIDTH; i++) {
      int hidden = row[i] & column[i];
      int before = cells[i];
      int after = before
          & rowAllows[i]
          & columnAllows[i]
          & ((hidden & negate(hidden)) | emptyFields(hidden));
      cells[i] = after;
      news[i] |= (before ^ after) | ((after - ONES) & GUARDS);
    }
  }

  /** Negates each field. Its guard bit comes out set only if the field is empty. */
  private static int negate(int word) {
    return GUARDS - word;
  }

  /** Returns all nine bits of each field that is empty. */
  private static int emptyFields(int word) {
    int guards = negate(word) & GUARDS;
    return guards - (guards >>> 9);
  }

  /** Moves each field to the band above, and the top one to the bottom. */
  private static int nextBand(int word) {
    return word >>> FIELD_BITS | (word & FIELD) << (2 * FIELD_BITS);
  }
}
