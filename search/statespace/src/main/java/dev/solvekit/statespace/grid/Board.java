package dev.solvekit.statespace.grid;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * The fixed part of a puzzle: a rectangle of floor with walls on cells, fences between cells, and
 * holes. Nothing leaves by its edge.
 *
 * <pre>{@code
 * CharGrid level = CharGrid.parse("..#\n.O.");
 * Board board = Board.of(level.where("#")).withHoles(level.cellsOf('O'));
 * }</pre>
 *
 * <p>One byte a cell. Immutable and thread-safe.
 */
public final class Board {
  final BoardCells layout;

  private Board(BoardCells layout) {
    this.layout = layout;
  }

  /** Returns a board that is all floor. */
  public static Board of(int rows, int columns) {
    return new Board(BoardCells.of(rows, columns));
  }

  /** Returns a board with walls on the cells that are set. */
  public static Board of(BitGrid walls) {
    return new Board(BoardCells.of(walls));
  }

  /** Returns this board with holes in some of its floor. */
  public Board withHoles(Collection<Cell> holes) {
    return new Board(layout.withHoles(holes));
  }

  /** Returns this board with a fence on one {@code side} of each of some cells. */
  public Board withFences(Direction side, Collection<Cell> fenced) {
    return new Board(layout.withFences(side, fenced));
  }

  /** Returns the number of rows. */
  public int rows() {
    return layout.rows();
  }

  /** Returns the number of columns. */
  public int columns() {
    return layout.columns();
  }

  /** Returns whether {@code cell} lies on this board. */
  public boolean contains(Cell cell) {
    return layout.contains(cell);
  }

  /** Returns whether {@code cell}, which must lie on this board, is a wall. */
  public boolean isWall(Cell cell) {
    return layout.isWall(layout.indexOf(cell));
  }

  /** Returns whether {@code cell}, which must lie on this board, is a hole. */
  public boolean isHole(Cell cell) {
    return layout.isHole(layout.indexOf(cell));
  }

  /** Returns whether a fence stands between {@code cell} and a neighbour on this board. */
  public boolean hasFence(Cell cell, Direction side) {
    int index = layout.indexOf(cell);
    return contains(cell.plus(side)) && layout.hasFence(index, DirectionBits.of(side));
  }

  /** Returns whether a lone body of one cell could step from {@code cell} in {@code direction}. */
  public boolean canStep(Cell cell, Direction direction) {
    return DirectionBits.has(layout.cells[layout.indexOf(cell)], DirectionBits.of(direction));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && columns() == board.columns()
        && Arrays.equals(layout.cells, board.layout.cells);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(layout.cells) + columns();
  }

  @Override
  public String toString() {
    return "Board[" + rows() + " x " + columns() + "]";
  }
}
