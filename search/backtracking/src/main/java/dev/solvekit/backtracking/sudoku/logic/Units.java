package dev.solvekit.backtracking.sudoku.logic;

import com.google.common.base.Suppliers;
import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A layout in numbers: a cell is its index in reading order, and a unit its index in the layout.
 * Callers must not change the arrays and sets that they get. Thread-safe.
 */
public final class Units {
  /** Another unit that shares cells with a unit, and the places of those cells in each. */
  record Overlap(int unit, int placesHere, int placesThere) {}

  private final int size;
  private final int[][] cellsOf;
  private final int[][] unitsOf;
  private final int[][] placesOf;
  private final int[] boxesFirst;
  private final boolean isClassic;

  // Solving needs neither of these.
  private final Supplier<BitSet[]> peers = Suppliers.memoize(this::listPeers);
  private final Supplier<Overlap[][]> overlaps = Suppliers.memoize(this::listOverlaps);

  /** Takes the rows, then the columns, then the other units, each in reading order. */
  public Units(int size, List<List<Cell>> units) {
    this.size = size;
    cellsOf = new int[units.size()][];
    List<List<Integer>> byCell =
        Stream.<List<Integer>>generate(ArrayList::new).limit((long) size * size).toList();
    for (int unit = 0; unit < units.size(); unit++) {
      cellsOf[unit] = units.get(unit).stream()
          .mapToInt(cell -> cell.row() * size + cell.column())
          .toArray();
      for (int cell : cellsOf[unit]) {
        byCell.get(cell).add(unit);
      }
    }
    unitsOf = byCell.stream()
        .map(found -> found.stream().mapToInt(Integer::intValue).toArray())
        .toArray(int[][]::new);
    placesOf = new int[size * size][];
    for (int cell = 0; cell < placesOf.length; cell++) {
      placesOf[cell] = new int[unitsOf[cell].length];
      for (int i = 0; i < placesOf[cell].length; i++) {
        placesOf[cell][i] = place(unitsOf[cell][i], cell);
      }
    }
    boxesFirst = new int[cellsOf.length];
    Arrays.setAll(boxesFirst, i -> (2 * size + i) % units.size());
    isClassic = size == 9
        && units.size() == 27
        && IntStream.range(0, 81)
            .allMatch(cell -> place(18 + cell / 27 * 3 + cell % 9 / 3, cell) != 0);
  }

  /** Returns whether these are the rows, columns and boxes of the 9×9 grid, and no others. */
  public boolean isClassic() {
    return isClassic;
  }

  public int size() {
    return size;
  }

  public int cellCount() {
    return size * size;
  }

  public int count() {
    return cellsOf.length;
  }

  /** Returns whether {@code unit} is as large as a row. Only then must each digit go in it. */
  public boolean hasEveryDigit(int unit) {
    return cellsOf[unit].length == size;
  }

  /** Returns the cells of {@code unit}, ascending. */
  public int[] cellsOf(int unit) {
    return cellsOf[unit];
  }

  /** Returns the units of {@code cell}, ascending. */
  public int[] unitsOf(int cell) {
    return unitsOf[cell];
  }

  /** Returns the place of {@code cell} in each of {@linkplain #unitsOf its units}, as a mask. */
  int[] placesOf(int cell) {
    return placesOf[cell];
  }

  /** Returns the place of {@code cell} in {@code unit} as a mask, which is 0 if it is outside. */
  int place(int unit, int cell) {
    int place = Arrays.binarySearch(cellsOf[unit], cell);
    return place < 0 ? 0 : 1 << place;
  }

  /** Returns the cells at some {@code places} of {@code unit}; bits past its end are ignored. */
  int[] cellsAt(int unit, int places) {
    int rest = places & ((1 << cellsOf[unit].length) - 1);
    int[] picked = new int[Integer.bitCount(rest)];
    for (int i = 0; i < picked.length; i++, rest &= rest - 1) {
      picked[i] = cellsOf[unit][Integer.numberOfTrailingZeros(rest)];
    }
    return picked;
  }

  /** Returns all units in the order that a player scans them: the rows and columns come last. */
  int[] boxesFirst() {
    return boxesFirst;
  }

  boolean isRow(int unit) {
    return unit < size;
  }

  boolean isLine(int unit) {
    return unit < 2 * size;
  }

  BitSet peers(int cell) {
    return peers.get()[cell];
  }

  /** Returns the units that share a cell with {@code unit}, ascending. */
  Overlap[] overlaps(int unit) {
    return overlaps.get()[unit];
  }

  private BitSet[] listPeers() {
    BitSet[] all = new BitSet[cellCount()];
    for (int cell = 0; cell < all.length; cell++) {
      all[cell] = new BitSet(all.length);
      for (int unit : unitsOf[cell]) {
        Arrays.stream(cellsOf[unit]).forEach(all[cell]::set);
      }
      all[cell].clear(cell);
    }
    return all;
  }

  private Overlap[][] listOverlaps() {
    Overlap[][] all = new Overlap[count()][];
    Arrays.setAll(
        all,
        unit -> IntStream.range(0, count())
            .filter(other -> other != unit && sharedPlaces(unit, other) != 0)
            .mapToObj(
                other -> new Overlap(other, sharedPlaces(unit, other), sharedPlaces(other, unit)))
            .toArray(Overlap[]::new));
    return all;
  }

  private int sharedPlaces(int unit, int other) {
    int places = 0;
    for (int cell : cellsOf[other]) {
      places |= place(unit, cell);
    }
    return places;
  }
}
