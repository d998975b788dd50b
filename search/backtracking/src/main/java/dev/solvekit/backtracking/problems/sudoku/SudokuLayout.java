package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import dev.solvekit.backtracking.sudoku.logic.Candidates;
import dev.solvekit.backtracking.sudoku.logic.Units;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a Sudoku: its size, from 1 to 25, and its units, within each of which the digits
 * must differ. Rows and columns are always units.
 *
 * <pre>{@code
 * SudokuLayout sudokuX = SudokuLayout.classic().withDiagonals();
 * SudokuLayout jigsaw = SudokuLayout.jigsaw(CharGrid.parse("aaab\nacbb\nccdb\ncddd"));
 * }</pre>
 *
 * <p>Immutable and thread-safe. Layouts are equal if they have the same units in the same order.
 */
public final class SudokuLayout {
  static final int MAX_SIZE = 25;

  private static final SudokuLayout CLASSIC = withBoxes(3, 3);

  /** Every grid that is parsed asks for one of these, of which there can be 87. */
  private static final Map<Offset, SudokuLayout> BY_BOX = new ConcurrentHashMap<>();

  private final int size;
  private final ImmutableList<List<Cell>> units;
  private final Units index;

  private SudokuLayout(int size, List<List<Cell>> units) {
    this.size = size;
    this.units = ImmutableList.copyOf(units);
    this.index = new Units(size, units);
  }

  /** Returns the layout of 9×9 cells in boxes of 3×3. */
  public static SudokuLayout classic() {
    return CLASSIC;
  }

  /**
   * Returns the usual layout of this size, whose boxes are as square as they can be and no taller
   * than wide: 2×3 for 6, 3×4 for 12. A prime size has no boxes, and so is a Latin square.
   */
  public static SudokuLayout ofSize(int size) {
    checkSize(size);
    int rows = (int) Math.sqrt(size);
    while (size % rows != 0) {
      rows--;
    }
    return boxes(rows, size / rows);
  }

  /**
   * Returns the layout whose boxes have {@code rows} × {@code columns} cells, which is its size.
   */
  public static SudokuLayout boxes(int rows, int columns) {
    checkArgument(rows >= 1 && columns >= 1, "a box cannot be %s x %s", rows, columns);
    checkSize((long) rows * columns);
    return rows == 3 && columns == 3
        ? CLASSIC
        : BY_BOX.computeIfAbsent(Offset.of(rows, columns), unused -> withBoxes(rows, columns));
  }

  private static SudokuLayout withBoxes(int rows, int columns) {
    int size = rows * columns;
    List<List<Cell>> boxes = new ArrayList<>();
    for (int box = 0; box < size; box++) {
      int top = box / rows * rows;
      int left = box % rows * columns;
      boxes.add(cells(size, i -> Cell.of(top + i / columns, left + i % columns)));
    }
    return latinSquare(size).with(boxes);
  }

  /**
   * Returns the layout with irregular regions for boxes. The cells of a region show one symbol.
   *
   * @throws IllegalArgumentException unless {@code regions} is square, and each region has as many
   *     cells as a row
   */
  public static SudokuLayout jigsaw(CharGrid regions) {
    int size = regions.rows();
    checkArgument(
        regions.columns() == size, "the regions are %s x %s, not square", size, regions.columns());
    checkSize(size);
    List<List<Cell>> boxes = new ArrayList<>();
    for (int symbol :
        IntStream.range(0, size * size).map(regions::get).distinct().toArray()) {
      List<Cell> region = regions.cellsOf((char) symbol);
      checkArgument(
          region.size() == size,
          "region '%s' has %s cells, not %s",
          (char) symbol,
          region.size(),
          size);
      boxes.add(region);
    }
    SudokuLayout layout = latinSquare(size).with(boxes);
    return layout.equals(CLASSIC) ? CLASSIC : layout;
  }

  private static SudokuLayout latinSquare(int size) {
    List<List<Cell>> lines = new ArrayList<>();
    IntStream.range(0, size).forEach(row -> lines.add(cells(size, i -> Cell.of(row, i))));
    IntStream.range(0, size).forEach(column -> lines.add(cells(size, i -> Cell.of(i, column))));
    return new SudokuLayout(size, lines.stream().distinct().toList());
  }

  /** Returns this layout with both long diagonals as units too. */
  public SudokuLayout withDiagonals() {
    return with(List.of(
        cells(size, i -> Cell.of(i, i)), cells(size, i -> Cell.of(i, size - 1 - i))));
  }

  /**
   * Returns this layout with one more unit, which may have fewer cells than a row.
   *
   * @throws IllegalArgumentException if a cell is outside the grid, or there are none or too many
   */
  public SudokuLayout withRegion(Collection<Cell> cells) {
    List<Cell> region = ImmutableSortedSet.copyOf(cells).asList();
    region.forEach(cell -> indexOf(cell.row(), cell.column()));
    checkArgument(
        !region.isEmpty() && region.size() <= size,
        "a region must have from 1 to %s cells, not %s",
        size,
        region.size());
    return with(List.of(region));
  }

  private SudokuLayout with(List<List<Cell>> more) {
    List<List<Cell>> all = new ArrayList<>(units);
    more.stream().filter(unit -> !all.contains(unit)).forEachOrdered(all::add);
    return all.size() == units.size() ? this : new SudokuLayout(size, all);
  }

  /** Returns the number of rows, of columns and of digits. */
  public int size() {
    return size;
  }

  /** Returns the rows, the columns, the boxes and any extra regions, each in reading order. */
  public List<List<Cell>> units() {
    return units;
  }

  Units index() {
    return index;
  }

  int cellCount() {
    return size * size;
  }

  int indexOf(int row, int column) {
    if (row < 0 || row >= size || column < 0 || column >= size) {
      throw new IllegalArgumentException(
          "cell " + Cell.of(row, column) + " is outside the grid of " + size + " x " + size);
    }
    return row * size + column;
  }

  Cell cellAt(int index) {
    return Cell.of(index / size, index % size);
  }

  Hint.Candidate candidate(int packed) {
    return new Hint.Candidate(cellAt(Candidates.cell(packed)), Candidates.digit(packed));
  }

  private static List<Cell> cells(int count, IntFunction<Cell> cellAt) {
    return IntStream.range(0, count).mapToObj(cellAt).toList();
  }

  private static void checkSize(long size) {
    checkArgument(
        size >= 1 && size <= MAX_SIZE, "the size must be from 1 to %s, not %s", MAX_SIZE, size);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuLayout layout && units.equals(layout.units);
  }

  @Override
  public int hashCode() {
    return 31 * size + units.size();
  }

  @Override
  public String toString() {
    return size + " x " + size + " with " + units.size() + " units";
  }
}
