package dev.solvekit.statespace.problems;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A position of the fifteen-puzzle, or of the eight-puzzle on 3 x 3. Tile 0 is the blank, and a
 * move is the direction in which the blank goes. {@link FifteenSolver} solves it.
 *
 * <pre>{@code
 * FifteenPuzzle position = FifteenPuzzle.parse("1 2 3 4 5 6 7 0 8");
 * boolean solved = position.moved(Direction.RIGHT).equals(FifteenPuzzle.blankLast(3)); // true
 * }</pre>
 *
 * <p>Immutable.
 */
public final class FifteenPuzzle {
  private static final int MAX_CELLS = 16;

  private final IntGrid tiles;

  private FifteenPuzzle(int[] tiles) {
    int side = tiles.length == MAX_CELLS ? 4 : 3;
    this.tiles = IntGrid.copyOf(side, side, tiles);
  }

  /**
   * Returns the position with these tiles in reading order: each of 0 to 8, or of 0 to 15, once.
   */
  public static FifteenPuzzle of(int... tiles) {
    checkArgument(
        (tiles.length == 9 || tiles.length == MAX_CELLS) && firstStray(tiles) == tiles.length,
        "the tiles must be 0 to 8, or 0 to 15, once each, not %s",
        Arrays.toString(tiles));
    return new FifteenPuzzle(tiles);
  }

  /** Returns the usual goal, {@code 1 2 ... 0}, for a side of 3 or 4. */
  public static FifteenPuzzle blankLast(int side) {
    return inOrderFrom(1, side);
  }

  /** Returns the goal {@code 0 1 2 ...}, for a side of 3 or 4. */
  public static FifteenPuzzle blankFirst(int side) {
    return inOrderFrom(0, side);
  }

  private static FifteenPuzzle inOrderFrom(int first, int side) {
    checkArgument(side == 3 || side == 4, "the side must be 3 or 4, not %s", side);
    int cells = side * side;
    return new FifteenPuzzle(
        IntStream.range(0, cells).map(i -> (i + first) % cells).toArray());
  }

  /**
   * Reads 9 or 16 tiles in reading order, with white space, a comma or a {@code /} between them.
   *
   * @throws InputFormatException if the text is anything else, or a tile is missing
   */
  public static FifteenPuzzle parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    int[] tiles = new int[MAX_CELLS];
    int[] places = new int[MAX_CELLS];
    int count = 0;
    do {
      cursor.skipWhitespace();
      places[count] = cursor.index();
      if (!cursor.atDigit()) {
        throw cursor.expected("the number of a tile");
      }
      tiles[count++] = cursor.readInt("the number of a tile");
    } while (count < MAX_CELLS && (cursor.skip(',') || cursor.skip('/') || !cursor.atEnd()));
    cursor.expectEnd();
    if (count != 9 && count != MAX_CELLS) {
      throw cursor.errorAt(cursor.index(), "expected 9 or 16 tiles, found " + count);
    }
    int stray = firstStray(Arrays.copyOf(tiles, count));
    if (stray < count) {
      String found = tiles[stray] < count ? "a second " + tiles[stray] : "" + tiles[stray];
      throw cursor.errorAt(
          places[stray], "expected each tile from 0 to " + (count - 1) + " once, found " + found);
    }
    return new FifteenPuzzle(Arrays.copyOf(tiles, count));
  }

  /** Returns the index of the first tile that is out of range or repeated, or else their number. */
  private static int firstStray(int[] tiles) {
    boolean[] seen = new boolean[tiles.length];
    for (int index = 0; index < tiles.length; index++) {
      int tile = tiles[index];
      if (tile < 0 || tile >= tiles.length || seen[tile]) {
        return index;
      }
      seen[tile] = true;
    }
    return tiles.length;
  }

  /** Returns the tile on each cell. */
  public IntGrid tiles() {
    return tiles;
  }

  /**
   * Returns the position after the blank has gone one cell in {@code direction}.
   *
   * @throws IllegalArgumentException if the edge is in the way
   */
  public FifteenPuzzle moved(Direction direction) {
    Cell blank = tiles.cellAt(indexOf(0));
    int[] after = tiles.toArray();
    after[tiles.indexOf(blank)] = tiles.get(blank.plus(direction));
    after[tiles.indexOf(blank.plus(direction))] = 0;
    return new FifteenPuzzle(after);
  }

  /** Returns whether moves lead to {@code goal}, as they do for half of the positions of a size. */
  public boolean canReach(FifteenPuzzle goal) {
    return tiles.rows() == goal.tiles.rows() && parity() == goal.parity();
  }

  /** A move swaps two tiles and takes the blank one cell, so it changes both terms' parity. */
  private int parity() {
    int inversions = 0;
    for (int later = 1; later < tiles.cellCount(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        inversions += tiles.get(earlier) > tiles.get(later) ? 1 : 0;
      }
    }
    Cell blank = tiles.cellAt(indexOf(0));
    return (inversions + blank.row() + blank.column()) % 2;
  }

  int indexOf(int tile) {
    return Ints.indexOf(tiles.toArray(), tile);
  }

  /** Returns the text that {@link #parse} reads, on one line. */
  public String format() {
    return tiles.format().replace('\n', ' ');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FifteenPuzzle that && tiles.equals(that.tiles);
  }

  @Override
  public int hashCode() {
    return tiles.hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
