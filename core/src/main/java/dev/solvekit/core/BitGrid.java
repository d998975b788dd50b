package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.solvekit.core.bits.FloodFill;
import dev.solvekit.core.bits.Words;
import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A mask: a grid whose cells are set or clear, such as the walls of a maze. Immutable; one bit a
 * cell.
 *
 * <pre>{@code
 * BitGrid walls = BitGrid.parse("#..\n..#");
 * boolean blocked = walls.get(1, 2); // true
 * }</pre>
 */
public final class BitGrid extends Grid {
  /** Says which cells to set. */
  @FunctionalInterface
  public interface CellTest {
    /** Returns whether {@code (row, column)} is set. */
    boolean test(int row, int column);
  }

  /** The cell with index {@code i} is bit {@code i % 64} of word {@code i / 64}. */
  final long[] words;

  BitGrid(int rows, int columns, long[] words) {
    super(rows, columns);
    this.words = words;
  }

  /** Returns the mask of the cells that pass {@code isSet}, asked once a cell in reading order. */
  public static BitGrid generate(int rows, int columns, CellTest isSet) {
    long[] words = Words.forBits(checkSize(rows, columns));
    for (int row = 0, index = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++, index++) {
        words[index >>> 6] |= (isSet.test(row, column) ? 1L : 0) << index;
      }
    }
    return new BitGrid(rows, columns, words);
  }

  /** Returns the mask in which every cell is set, or none. */
  public static BitGrid filled(int rows, int columns, boolean value) {
    long[] words = Words.forBits(checkSize(rows, columns));
    Words.fill(words, 0, rows * columns, value);
    return new BitGrid(rows, columns, words);
  }

  /** Returns a mask with a copy of these rows, which must be of one length. */
  public static BitGrid copyOf(boolean[][] rows) {
    int columns = commonLength(rows.length, row -> rows[row].length);
    return generate(rows.length, columns, (row, column) -> rows[row][column]);
  }

  /** Returns a mask with a copy of {@code words}, which are laid out as {@link #toWords} says. */
  public static BitGrid fromWords(int rows, int columns, long[] words) {
    int cells = checkSize(rows, columns);
    checkArgument(
        words.length == (cells + Long.SIZE - 1) / Long.SIZE && Words.window(words, cells) == 0,
        "a grid of %s x %s has other bits than these %s words",
        rows,
        columns,
        words.length);
    return new BitGrid(rows, columns, words.clone());
  }

  /**
   * Reads one row a line, with {@code #} for a set cell and {@code .} for a clear one. Spaces and
   * blank lines are skipped.
   *
   * @throws InputFormatException if a row holds anything else or differs in length from the first
   */
  public static BitGrid parse(CharSequence text) {
    StringBuilder symbols = new StringBuilder();
    int columns = GridText.readRows(text, cursor -> symbols.append(readSymbol(cursor)));
    return generate(
        symbols.length() / columns,
        columns,
        (row, column) -> symbols.charAt(row * columns + column) == '#');
  }

  private static char readSymbol(TextCursor cursor) {
    if (cursor.peek() != '#' && cursor.peek() != '.') {
      throw cursor.expected("'#' or '.'");
    }
    return cursor.next();
  }

  /** Returns whether {@code (row, column)} is set. */
  public boolean get(int row, int column) {
    return bit(indexOf(row, column));
  }

  /** Returns whether {@code cell} is set. */
  public boolean get(Cell cell) {
    return bit(indexOf(cell));
  }

  /** Returns whether the cell that has {@code index} is set. */
  public boolean get(int index) {
    return bit(checkIndex(index, cellCount()));
  }

  private boolean bit(int index) {
    return Words.get(words, index);
  }

  /** Returns the number of set cells. */
  public int count() {
    return Words.count(words);
  }

  /** Returns the set cells in reading order, as a list that takes four bytes a cell. */
  public List<Cell> cells() {
    return Collections.unmodifiableList(
        Lists.transform(Ints.asList(Words.indexes(words)), this::cellAt));
  }

  /** Returns the mask of the cells that are clear in this one. */
  public BitGrid complement() {
    return filled(rows(), columns(), true).andNot(this);
  }

  /** Returns the mask of the cells that are set in this one or in {@code other}, of its size. */
  public BitGrid or(BitGrid other) {
    return combine(other, (ours, theirs) -> ours | theirs);
  }

  /** Returns the mask of the cells that are set in both this one and {@code other}, of its size. */
  public BitGrid and(BitGrid other) {
    return combine(other, (ours, theirs) -> ours & theirs);
  }

  /**
   * Returns the mask of the cells that are set in this one but not in {@code other}, of its size.
   */
  public BitGrid andNot(BitGrid other) {
    return combine(other, (ours, theirs) -> ours & ~theirs);
  }

  /** Returns the mask of the cells in which this one differs from {@code other}, of its size. */
  public BitGrid xor(BitGrid other) {
    return combine(other, (ours, theirs) -> ours ^ theirs);
  }

  private BitGrid combine(BitGrid other, LongBinaryOperator operator) {
    checkSameSize(other);
    long[] combined = new long[words.length];
    for (int word = 0; word < words.length; word++) {
      combined[word] = operator.applyAsLong(words[word], other.words[word]);
    }
    return new BitGrid(rows(), columns(), combined);
  }

  /** Returns how many sides of set cells face a clear cell or the outside. */
  public long perimeter() {
    long shared = (long) withNeighbour(Direction.UP.offset()).count()
        + withNeighbour(Direction.LEFT.offset()).count();
    return 4L * count() - 2 * shared;
  }

  /** Returns the set cells from which {@code step} leads to another. */
  BitGrid withNeighbour(Offset step) {
    return and(shift(step.opposite(), false));
  }

  /** Returns the set cells that {@code seed} is joined to, itself included; none if it is clear. */
  public BitGrid flood(Cell seed, List<Offset> neighbours) {
    return flood(filled(rows(), columns(), false).with(seed, true), neighbours);
  }

  /**
   * Returns the set cells that a flood covers if it starts on those that are also in {@code seeds},
   * and spreads through set cells. It takes linear time.
   *
   * @param neighbours {@link Offset#ORTHOGONAL} or {@link Offset#SURROUNDING}; {@link Components}
   *     takes others
   */
  public BitGrid flood(BitGrid seeds, List<Offset> neighbours) {
    checkSameSize(seeds);
    boolean diagonals = neighbours.size() > Offset.ORTHOGONAL.size();
    List<Offset> expected = diagonals ? Offset.SURROUNDING : Offset.ORTHOGONAL;
    checkArgument(
        neighbours.equals(expected) || Set.copyOf(neighbours).equals(Set.copyOf(expected)),
        "a flood spreads to the 4 or the 8 nearest cells, not to %s",
        neighbours);
    return new BitGrid(
        rows(), columns(), FloodFill.from(seeds.words, words, rows(), columns(), diagonals));
  }

  /**
   * Returns the set cells that a {@linkplain #flood(BitGrid, List) flood} from all round covers.
   */
  public BitGrid floodFromOutside(List<Offset> neighbours) {
    BitGrid all = filled(rows(), columns(), true);
    BitGrid inner = all.withNeighbour(Offset.of(-1, -1)).and(all.withNeighbour(Offset.of(1, 1)));
    return flood(inner.complement(), neighbours);
  }

  /** Returns a copy with one cell changed. To change many, use {@link #toBuilder}. */
  public BitGrid with(Cell cell, boolean value) {
    long[] changed = words.clone();
    Words.set(changed, indexOf(cell), value);
    return new BitGrid(rows(), columns(), changed);
  }

  /** Returns a copy that can be changed. */
  public Builder toBuilder() {
    return new Builder(this);
  }

  /** Returns this grid turned clockwise, or the other way for a negative number. */
  public BitGrid rotateClockwise(int quarterTurns) {
    return transformed(GridTransform.rotateClockwise(this, quarterTurns), false);
  }

  /** Returns this grid with its rows as columns. */
  public BitGrid transpose() {
    return transformed(GridTransform.transpose(this), false);
  }

  /** Returns this grid with its last row first. */
  public BitGrid flipUpDown() {
    return transformed(GridTransform.flipUpDown(this), false);
  }

  /** Returns this grid with its last column first. */
  public BitGrid flipLeftRight() {
    return transformed(GridTransform.flipLeftRight(this), false);
  }

  /** Returns a part of this grid. */
  public BitGrid crop(Bounds bounds) {
    return transformed(GridTransform.crop(this, bounds), false);
  }

  /** Returns this grid with {@code margin} cells of {@code fill} added on each side. */
  public BitGrid pad(int margin, boolean fill) {
    return transformed(GridTransform.pad(this, margin), fill);
  }

  /**
   * Returns this grid moved by {@code offset}. What leaves it is lost, and {@code fill} comes in.
   */
  public BitGrid shift(Offset offset, boolean fill) {
    return new BitGrid(
        rows(),
        columns(),
        Words.shift(words, rows(), columns(), offset.rows(), offset.columns(), fill));
  }

  private BitGrid transformed(GridTransform transform, boolean fill) {
    IntBinaryOperator bits = transform.values(index -> bit(index) ? 1 : 0, fill ? 1 : 0);
    return generate(
        transform.rows(), transform.columns(), (row, column) -> bits.applyAsInt(row, column) != 0);
  }

  /**
   * Returns a copy of the bits, for code that works on 64 cells at once. The cell with index
   * {@code i} is bit {@code i % 64} of word {@code i / 64}; the bits past the last cell are clear.
   */
  public long[] toWords() {
    return words.clone();
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return GridText.format(this, "", (text, index) -> text.append(bit(index) ? '#' : '.'));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BitGrid grid
        && rows() == grid.rows()
        && columns() == grid.columns()
        && Arrays.equals(words, grid.words);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(words) + columns();
  }

  @Override
  public String toString() {
    return format();
  }

  /** A grid that is being changed. Not thread-safe. */
  public static final class Builder {
    private final Grid shape;
    private final long[] words;

    private Builder(BitGrid original) {
      shape = original;
      words = original.toWords();
    }

    /** Returns what {@code (row, column)} holds now. */
    public boolean get(int row, int column) {
      return Words.get(words, shape.indexOf(row, column));
    }

    /** Changes {@code (row, column)}. */
    public Builder set(int row, int column, boolean value) {
      Words.set(words, shape.indexOf(row, column), value);
      return this;
    }

    /** Changes {@code cell}. */
    public Builder set(Cell cell, boolean value) {
      return set(cell.row(), cell.column(), value);
    }

    /** Returns the grid as it is now. Later changes do not reach it. */
    public BitGrid build() {
      return new BitGrid(shape.rows(), shape.columns(), words.clone());
    }
  }
}
