package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.PackedMove;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.maze.MazeMoves;
import dev.solvekit.statespace.grid.maze.MazeRules;

/**
 * One move in a {@link Maze}, as a rule or a cost sees it. The board allows it, so both of its
 * cells are on the board and neither is a wall.
 *
 * <p>The search reuses this object, so it is good only during the call that receives it.
 */
public final class MazeStep {
  private final MoveBatch batch;
  private final MazeRules rules;
  private final MazeMoves moves;
  private long move;
  private int layer;

  /** The layer in which the move's target lies. */
  private int targetLayer;

  MazeStep(MoveBatch batch, MazeRules rules) {
    this.batch = batch;
    this.rules = rules;
    this.moves = rules.moves;
  }

  /** Shows a move whose target is still in the layer that it leaves. */
  MazeStep inOwnLayer(long packed) {
    move = packed;
    targetLayer = moves.cellCount.quotient(PackedMove.target(packed));
    layer = targetLayer;
    return this;
  }

  MazeStep inAnyLayer(long packed) {
    inOwnLayer(packed);
    layer = moves.cellCount.quotient(batch.states[PackedMove.source(packed)]);
    return this;
  }

  /** Returns the row that this step leaves. */
  public int fromRow() {
    return moves.columns.quotient(fromIndex());
  }

  /** Returns the column that this step leaves. */
  public int fromColumn() {
    return moves.columns.remainder(fromIndex());
  }

  /** Returns the cell that this step leaves. */
  public Cell from() {
    return Cell.of(fromRow(), fromColumn());
  }

  /** Returns the row that this step enters. */
  public int toRow() {
    return moves.columns.quotient(PackedMove.target(move)) - targetLayer * moves.board.rows();
  }

  /** Returns the column that this step enters. */
  public int toColumn() {
    return moves.columns.remainder(PackedMove.target(move));
  }

  /** Returns the cell that this step enters. */
  public Cell to() {
    return Cell.of(toRow(), toColumn());
  }

  /** Returns the layer that this step leaves. */
  public int layer() {
    return layer;
  }

  /**
   * Returns which move this is, from 0: up, down, left and right, as in {@link Direction} but not
   * in {@link Offset#ORTHOGONAL}, and then up-left, up-right, down-left and down-right; or a leap's
   * place in its list. Waiting has the next number after those, and a portal the one after that.
   */
  public int index() {
    return PackedMove.label(move);
  }

  /** Returns the way that this step goes. Across the edge of a torus, that is still one step. */
  public Offset offset() {
    return index() < moves.waitLabel() ? moves.offset(index()) : to().minus(from());
  }

  /**
   * Returns the direction of a step up, down, left or right.
   *
   * @throws IllegalStateException if this is any other move
   */
  public Direction direction() {
    if (!moves.isStraight(index())) {
      throw new IllegalStateException(this + " has no direction");
    }
    return DirectionBits.direction(index());
  }

  /** Returns whether the walker {@linkplain Maze#waiting waits}. */
  public boolean isWait() {
    return index() == moves.waitLabel();
  }

  /** Returns whether the walker takes a {@linkplain Maze#portals portal}. */
  public boolean isPortal() {
    return index() == moves.portalLabel();
  }

  /**
   * Returns the moves from the start up to and with this one: the time at which it arrives.
   *
   * <p>A search keeps only the earliest arrival at a cell in a layer, so arriving earlier must
   * never be worse, as when a fire spreads. Where it can be worse, as before a door that opens
   * later, keep the time in the {@linkplain Maze#layers layer} instead.
   *
   * @throws IllegalStateException if the question is for the k cheapest routes or for the ends of
   *     walks, or the maze has waiting and no layers, so that waiting could never help
   */
  public int moves() {
    checkState(
        !rules.waits || rules.layerRule != null,
        "a search keeps only the earliest arrival at a cell, so waiting cannot help a rule that"
            + " reads moves(): keep the time in layers(), or leave out waiting()");
    return batch.movesBefore(PackedMove.source(move)) + 1;
  }

  /**
   * Returns the cost of the way to the cell that this step leaves. Getting there at less cost must
   * never be worse.
   *
   * @throws IllegalStateException if the question counts moves, or asks for a bottleneck or for the
   *     k cheapest routes
   */
  public long costSoFar() {
    return batch.costBefore(PackedMove.source(move));
  }

  private int fromIndex() {
    return moves.cellCount.remainder(batch.states[PackedMove.source(move)]);
  }

  @Override
  public String toString() {
    return "the move from " + from() + " to " + to();
  }
}
