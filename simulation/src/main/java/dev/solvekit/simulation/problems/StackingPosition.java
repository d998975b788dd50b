package dev.solvekit.simulation.problems;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One moment of a {@link StackingGame}: its board, pieces and piles. Immutable. */
public final class StackingPosition {
  private final IntGrid board;
  private final List<StackingGame.Piece> pieces;
  private final ImmutableSortedMap<Cell, List<Integer>> piles;
  private final boolean isOver;

  StackingPosition(
      IntGrid board,
      List<StackingGame.Piece> pieces,
      Map<Cell, List<Integer>> piles,
      boolean isOver) {
    this.board = board;
    this.pieces = List.copyOf(pieces);
    this.piles = ImmutableSortedMap.copyOf(Maps.transformValues(piles, List::copyOf));
    this.isOver = isOver;
  }

  /** Returns the squares' colours. */
  public IntGrid board() {
    return board;
  }

  /** Returns where each piece stands and the way it faces, by its number. */
  public List<StackingGame.Piece> pieces() {
    return pieces;
  }

  /** Returns the occupied squares in reading order, each with its pieces from the bottom up. */
  public Map<Cell, List<Integer>> piles() {
    return piles;
  }

  /** Returns whether a pile has the winning height. */
  public boolean isOver() {
    return isOver;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StackingPosition position
        && isOver == position.isOver
        && pieces.equals(position.pieces)
        && piles.equals(position.piles)
        && board.equals(position.board);
  }

  @Override
  public int hashCode() {
    return Objects.hash(pieces, piles);
  }

  @Override
  public String toString() {
    return piles.toString();
  }
}
