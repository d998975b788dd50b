package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.bodies.Footprint;
import dev.solvekit.statespace.grid.bodies.Occupancy;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the bodies of a {@link GridPuzzle} are, and the numbers that they and the board carry. In a
 * route each body is its true self. Immutable.
 *
 * <p>A {@link Condition#of} or an estimate that asks about one interchangeable body, or gets one
 * from {@link #bodyAt}, could tell those bodies apart, so the search then does not merge them.
 * {@link #anchorsOf}, {@link #numberAt} and {@link #isFree} name no body, and keep them merged.
 */
public final class Arrangement {
  final PuzzleDecoder decoder;

  /** A body that a rule has put in a hole is still there, so that its move can be told. */
  final int[] position;

  /** Whether this came from {@link #moved}, so that bodies may overlap. */
  final boolean isUnchecked;

  private final @Nullable MergeWatch watch;

  Arrangement(
      PuzzleDecoder decoder, int[] position, boolean isUnchecked, @Nullable MergeWatch watch) {
    this.decoder = decoder;
    this.position = position;
    this.isUnchecked = isUnchecked;
    this.watch = watch;
  }

  /** Returns the board, as its numbers make it here. */
  public Board board() {
    return decoder.boardOf(position);
  }

  /** Returns the anchor of {@code body}, unless it is sunk. */
  public Optional<Cell> cellOf(Body body) {
    int slot = named(decoder.slotOf(body));
    return isOnBoard(slot) ? Optional.of(cellAt(position[slot])) : Optional.empty();
  }

  /** Returns the cells that {@code body} covers, in reading order; none if it is sunk. */
  public List<Cell> cellsOf(Body body) {
    int slot = named(decoder.slotOf(body));
    if (!isOnBoard(slot)) {
      return List.of();
    }
    int[] offsets = footprint(slot).offsets;
    Cell[] cells = new Cell[offsets.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cellAt(position[slot] + offsets[i]);
    }
    return List.of(cells);
  }

  /** Returns the anchors of those of {@code bodies} that are not sunk, in reading order. */
  public List<Cell> anchorsOf(Collection<Body> bodies) {
    int[] slots = decoder.slotsOf(bodies);
    if (watch != null) {
      watch.noteUnlessWholeSets(slots);
    }
    return Arrays.stream(slots)
        .filter(this::isOnBoard)
        .map(slot -> position[slot])
        .sorted()
        .mapToObj(this::cellAt)
        .toList();
  }

  /** Returns the body that covers {@code cell}, if any does. */
  public Optional<Body> bodyAt(Cell cell) {
    int slot = slotAt(cell);
    return slot == Occupancy.NOBODY ? Optional.empty() : Optional.of(decoder.bodies[named(slot)]);
  }

  /** Returns whether {@code cell} lies on the board, and has neither a wall nor a body on it. */
  public boolean isFree(Cell cell) {
    return board().contains(cell) && !board().isWall(cell) && slotAt(cell) == Occupancy.NOBODY;
  }

  /**
   * Returns the number that {@code body} carries, unless it is sunk.
   *
   * @throws IllegalArgumentException if it was given none
   */
  public OptionalInt numberOf(Body body) {
    Axis axis = body.requiredAxis();
    int slot = named(decoder.slotOf(body));
    return isOnBoard(slot) ? OptionalInt.of(valueOf(slot, axis)) : OptionalInt.empty();
  }

  /** Returns the number of the body that covers {@code cell}, if one does and it carries one. */
  public OptionalInt numberAt(Cell cell) {
    int slot = slotAt(cell);
    Axis axis = slot == Occupancy.NOBODY ? null : decoder.bodies[slot].axis;
    return axis == null ? OptionalInt.empty() : OptionalInt.of(valueOf(slot, axis));
  }

  /** Returns the number that the board carries on {@code axis}. */
  public int get(Axis axis) {
    return valueOf(decoder.slotOf(axis), axis);
  }

  /**
   * Returns this arrangement with {@code body} put {@code offset} away, whatever lies between.
   * Bodies may overlap until a {@link Motion.Rule} offers the result.
   *
   * @throws IllegalArgumentException if the body is sunk, or the board has no room for it there
   */
  public Arrangement moved(Body body, Offset offset) {
    int slot = named(decoder.slotOf(body));
    checkArgument(isOnBoard(slot), "%s is sunk", body);
    BoardCells cells = decoder.puzzle.board;
    Cell target = cellAt(position[slot]).plus(offset);
    checkArgument(
        cells.contains(target) && footprint(slot).fitsAt(cells.indexOf(target)),
        "%s does not fit at %s",
        body,
        target);
    int[] changed = position.clone();
    changed[slot] = cells.indexOf(target);
    return new Arrangement(decoder, changed, /* isUnchecked= */ true, watch);
  }

  /** Returns a copy of the position in which the bodies in holes are sunk. */
  int[] settledPosition() {
    int[] settled = position.clone();
    for (int slot = 0; isUnchecked && slot < decoder.bodies.length; slot++) {
      settled[slot] = footprint(slot).settled(position[slot]);
    }
    return settled;
  }

  private boolean isOnBoard(int slot) {
    return position[slot] != decoder.puzzle.sunkAnchor && !footprint(slot).sinksAt(position[slot]);
  }

  private int slotAt(Cell cell) {
    if (decoder.puzzle.board.contains(cell)) {
      int index = decoder.puzzle.board.indexOf(cell);
      for (int slot = 0; slot < decoder.bodies.length; slot++) {
        if (footprint(slot).hasOffset(index - position[slot]) && isOnBoard(slot)) {
          return slot;
        }
      }
    }
    return Occupancy.NOBODY;
  }

  private int valueOf(int slot, Axis axis) {
    return axis.min() + position[decoder.puzzle.numberPlace(slot)];
  }

  private Footprint footprint(int slot) {
    return decoder.puzzle.footprint(slot, position);
  }

  private Cell cellAt(int index) {
    return decoder.puzzle.board.cellAt(index);
  }

  private int named(int slot) {
    if (watch != null) {
      watch.note(slot);
    }
    return slot;
  }

  /** Returns the position to a caller that can see every body in it. */
  private int[] wholePosition() {
    for (int slot = 0; watch != null && slot < decoder.bodies.length; slot++) {
      watch.note(slot);
    }
    return position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arrangement that
        && Arrays.equals(wholePosition(), that.wholePosition())
        && Arrays.equals(decoder.bodies, that.decoder.bodies)
        && board().equals(that.board());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(wholePosition());
  }

  /**
   * Returns each body's anchor and number, then the board's numbers: {@code [(0, 2):1, sunk, 3]}.
   */
  @Override
  public String toString() {
    return Stream.concat(
            Arrays.stream(decoder.bodies).map(this::describe),
            decoder.source.axes().stream().map(axis -> String.valueOf(get(axis))))
        .collect(Collectors.joining(", ", "[", "]"));
  }

  private String describe(Body body) {
    return cellOf(body)
        .map(cell -> body.axis == null
            ? cell.format()
            : cell.format() + ":" + numberOf(body).orElseThrow())
        .orElse("sunk");
  }
}
