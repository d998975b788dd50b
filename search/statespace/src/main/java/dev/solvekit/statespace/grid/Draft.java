package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.bodies.MoveBuilder;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import dev.solvekit.statespace.grid.bodies.Occupancy;
import org.jspecify.annotations.Nullable;

/**
 * A move in the making, which a {@link Motion.NamedRule} or an effect writes. It is reused, and is
 * valid only during the call, so nothing is allocated.
 *
 * <pre>{@code
 * Motion push = Motion.named(List.of(Direction.values()), (at, keeper, way) -> {
 *   int row = at.row(keeper) + way.offset().rows();
 *   int column = at.column(keeper) + way.offset().columns();
 *   if (at.isCovered(row, column)) {
 *     at.moveBy(at.bodyAt(row, column), way.offset());
 *   }
 *   at.moveTo(keeper, row, column);
 * });
 * }</pre>
 *
 * <p>All questions are about the arrangement as it was when the call began. The changes take effect
 * together when it returns. The move is not made if it leaves a body off the board, on a wall,
 * across a fence or on another body; a body that it leaves over holes sinks. Nothing stops a body
 * on its way, so ask {@link #canStep} about fences.
 */
public final class Draft {
  private final PuzzleDecoder decoder;
  private final MoveBuilder builder;
  private final Occupancy occupancy;
  private final int rows;
  private final int columns;
  private final MergeWatch watch;

  /** By slot: the last {@link #call} in which {@link #bodyAt} gave the body out. */
  private final long[] foundIn;

  private long call = 1;
  private int[] before;

  /** Of the board that this call sees. */
  private byte[] cells;

  /** The body whose rule is being called, which is asked about far more than any other. */
  private @Nullable Body mover;

  private int moverSlot;
  private int moverRow;
  private int moverColumn;

  Draft(PuzzleDecoder decoder, MoveBuilder builder) {
    this.decoder = decoder;
    this.builder = builder;
    occupancy = builder.occupancy;
    rows = decoder.puzzle.board.rows();
    columns = decoder.puzzle.board.columns();
    watch = new MergeWatch(decoder);
    foundIn = new long[decoder.bodies.length];
    before = occupancy.position;
    cells = occupancy.board().cells;
  }

  void startMovesOf(int slot) {
    mover = decoder.bodies[slot];
    moverSlot = slot;
    cells = occupancy.board().cells;
    moverRow = occupancy.position[slot] / columns;
    moverColumn = occupancy.position[slot] - moverRow * columns;
  }

  /** Ends one call of a rule, whose move has this place among the mover's names. */
  void offerAs(int name) {
    call++;
    if (builder.isWritten()) {
      builder.offer(builder.anchorOf(moverSlot), MoveLabels.named(moverSlot, name, foundIn.length));
    }
  }

  void startEffect(int[] positionBeforeMove) {
    call++;
    before = positionBeforeMove;
    cells = occupancy.board().cells;
  }

  void stopIfToldApart() {
    watch.stopIfToldApart();
  }

  /** Returns the row of the anchor of {@code body}, which must not be sunk. */
  public int row(Body body) {
    return isMover(body) ? moverRow : occupancy.position[slotOnBoard(body)] / columns;
  }

  /** Returns the column of the anchor of {@code body}, which must not be sunk. */
  public int column(Body body) {
    return isMover(body) ? moverColumn : occupancy.position[slotOnBoard(body)] % columns;
  }

  /** Returns the number that {@code body} carries. It must not be sunk. */
  public int get(Body body) {
    return body.requiredAxis().min()
        + occupancy.position[decoder.puzzle.numberPlace(slotOnBoard(body))];
  }

  /** Returns the number that the board carries on {@code axis}. */
  public int get(Axis axis) {
    return axis.min() + occupancy.position[decoder.puzzle.numberPlace(decoder.slotOf(axis))];
  }

  /** Returns whether {@code body} is sunk. */
  public boolean isSunk(Body body) {
    return occupancy.position[slotOf(body)] == decoder.puzzle.sunkAnchor;
  }

  /**
   * Returns whether the move that an effect follows gave {@code body} another anchor, or sank it.
   */
  public boolean hasMoved(Body body) {
    int slot = slotOf(body);
    return occupancy.position[slot] != before[slot];
  }

  /** Returns whether a cell lies on the board, and has neither a wall nor a body on it. */
  public boolean isFree(int row, int column) {
    int cell = row * columns + column;
    return contains(row, column)
        && occupancy.occupant(cell) == Occupancy.NOBODY
        && (cells[cell] & BoardCells.WALL) == 0;
  }

  /** Returns whether a cell lies on the board, and has a body on it. */
  public boolean isCovered(int row, int column) {
    return contains(row, column) && occupancy.occupant(row * columns + column) != Occupancy.NOBODY;
  }

  /** Returns the body on a cell that {@link #isCovered}. */
  public Body bodyAt(int row, int column) {
    checkArgument(isCovered(row, column), "no body is on (%s, %s)", row, column);
    int slot = occupancy.occupant(row * columns + column);
    foundIn[slot] = call;
    return decoder.bodies[slot];
  }

  /** Returns whether a lone body of one cell could step from a cell, as {@link Board#canStep}. */
  public boolean canStep(int row, int column, Direction direction) {
    return contains(row, column)
        && DirectionBits.has(cells[row * columns + column], DirectionBits.of(direction));
  }

  /** Puts the anchor of {@code body}, which must not be sunk, on a cell. */
  public void moveTo(Body body, int row, int column) {
    int slot = slotOnBoard(body);
    if (contains(row, column)) {
      builder.setAnchor(slot, row * columns + column);
    } else {
      builder.cancel();
    }
  }

  /** Puts {@code body}, which must not be sunk, {@code offset} away from where it was. */
  public void moveBy(Body body, Offset offset) {
    moveTo(body, row(body) + offset.rows(), column(body) + offset.columns());
  }

  /** Takes {@code body} off the board for good. */
  public void sink(Body body) {
    builder.setAnchor(slotOf(body), decoder.puzzle.sunkAnchor);
  }

  /** Gives {@code body}, which must not be sunk, a number within its axis, and so its shape. */
  public void set(Body body, int value) {
    builder.setNumber(slotOnBoard(body), Body.numberOn(body.requiredAxis(), value));
  }

  /** Gives the board a number within {@code axis}. */
  public void set(Axis axis, int value) {
    builder.setNumber(decoder.slotOf(axis), Body.numberOn(axis, value));
  }

  /** Says that this move is not made, whatever was or will be written. */
  public void cancel() {
    builder.cancel();
  }

  private boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  @SuppressWarnings("ReferenceEquality") // An equal body takes the slow way to the same slot.
  private boolean isMover(Body body) {
    return body == mover;
  }

  private int slotOf(Body body) {
    int slot = decoder.slotOf(body);
    if (foundIn[slot] != call && !isMover(decoder.bodies[slot])) {
      watch.note(slot);
    }
    return slot;
  }

  private int slotOnBoard(Body body) {
    if (isMover(body)) {
      return moverSlot;
    }
    int slot = slotOf(body);
    checkArgument(occupancy.position[slot] != decoder.puzzle.sunkAnchor, "%s is sunk", body);
    return slot;
  }
}
