package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where the bodies of a {@link GridPuzzle} are. In a route each body is its true self; during a
 * search, interchangeable bodies may stand in for each other. Immutable.
 */
public final class Arrangement {
  final Layout layout;

  /** By slot. A body that a rule has put in a hole is still there, so that its move can be told. */
  final int[] anchors;

  Arrangement(Layout layout, int[] anchors) {
    this.layout = layout;
    this.anchors = anchors;
  }

  /** Returns the board. */
  public Board board() {
    return layout.board;
  }

  /** Returns the anchor of {@code body}, unless it is sunk. */
  public Optional<Cell> cellOf(Body body) {
    int slot = layout.slotOf(body);
    return isOnBoard(slot) ? Optional.of(board().cellAt(anchors[slot])) : Optional.empty();
  }

  /** Returns the cells that {@code body} covers, in reading order; none if it is sunk. */
  public List<Cell> cellsOf(Body body) {
    int slot = layout.slotOf(body);
    if (!isOnBoard(slot)) {
      return List.of();
    }
    int[] offsets = layout.shapes[slot].offsets;
    Cell[] cells = new Cell[offsets.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = board().cellAt(anchors[slot] + offsets[i]);
    }
    return List.of(cells);
  }

  /** Returns the body that covers {@code cell}, if any does. */
  public Optional<Body> bodyAt(Cell cell) {
    if (board().contains(cell)) {
      int index = board().indexOf(cell);
      for (int slot = 0; slot < anchors.length; slot++) {
        if (layout.shapes[slot].hasOffset(index - anchors[slot]) && isOnBoard(slot)) {
          return Optional.of(layout.bodies[slot]);
        }
      }
    }
    return Optional.empty();
  }

  /** Returns whether {@code cell} lies on the board, and has neither a wall nor a body on it. */
  public boolean isFree(Cell cell) {
    return board().contains(cell) && !board().isWall(cell) && bodyAt(cell).isEmpty();
  }

  /**
   * Returns this arrangement with {@code body} put {@code offset} away, whatever lies between.
   * Bodies may overlap until a {@link Motion.Rule} offers the result.
   *
   * @throws IllegalArgumentException if the body is sunk, or the board has no room for it there
   */
  public Arrangement moved(Body body, Offset offset) {
    int slot = layout.slotOf(body);
    checkArgument(isOnBoard(slot), "%s is sunk", body);
    Cell target = board().cellAt(anchors[slot]).plus(offset);
    checkArgument(
        board().contains(target) && layout.shapes[slot].fitsAt(board().indexOf(target)),
        "%s does not fit at %s",
        body,
        target);
    int[] changed = anchors.clone();
    changed[slot] = board().indexOf(target);
    return new Arrangement(layout, changed);
  }

  private boolean isOnBoard(int slot) {
    return anchors[slot] != layout.sunk && !layout.shapes[slot].sinksAt(anchors[slot]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arrangement that
        && Arrays.equals(anchors, that.anchors)
        && Arrays.equals(layout.bodies, that.layout.bodies)
        && board().equals(that.board());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(anchors);
  }

  @Override
  public String toString() {
    return Arrays.stream(layout.bodies)
        .map(body -> cellOf(body).map(Cell::format).orElse("sunk"))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
