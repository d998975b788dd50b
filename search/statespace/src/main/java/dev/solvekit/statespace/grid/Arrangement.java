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
  final PuzzleDecoder decoder;

  /** By slot. A body that a rule has put in a hole is still there, so that its move can be told. */
  final int[] anchors;

  Arrangement(PuzzleDecoder decoder, int[] anchors) {
    this.decoder = decoder;
    this.anchors = anchors;
  }

  /** Returns the board. */
  public Board board() {
    return decoder.board;
  }

  /** Returns the anchor of {@code body}, unless it is sunk. */
  public Optional<Cell> cellOf(Body body) {
    int slot = decoder.slotOf(body);
    return isOnBoard(slot)
        ? Optional.of(decoder.puzzle.board.cellAt(anchors[slot]))
        : Optional.empty();
  }

  /** Returns the cells that {@code body} covers, in reading order; none if it is sunk. */
  public List<Cell> cellsOf(Body body) {
    int slot = decoder.slotOf(body);
    if (!isOnBoard(slot)) {
      return List.of();
    }
    int[] offsets = decoder.puzzle.footprints[slot].offsets;
    Cell[] cells = new Cell[offsets.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = decoder.puzzle.board.cellAt(anchors[slot] + offsets[i]);
    }
    return List.of(cells);
  }

  /** Returns the body that covers {@code cell}, if any does. */
  public Optional<Body> bodyAt(Cell cell) {
    if (board().contains(cell)) {
      int index = decoder.puzzle.board.indexOf(cell);
      for (int slot = 0; slot < anchors.length; slot++) {
        if (decoder.puzzle.footprints[slot].hasOffset(index - anchors[slot]) && isOnBoard(slot)) {
          return Optional.of(decoder.bodies[slot]);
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
    int slot = decoder.slotOf(body);
    checkArgument(isOnBoard(slot), "%s is sunk", body);
    Cell target = decoder.puzzle.board.cellAt(anchors[slot]).plus(offset);
    checkArgument(
        board().contains(target)
            && decoder.puzzle.footprints[slot].fitsAt(decoder.puzzle.board.indexOf(target)),
        "%s does not fit at %s",
        body,
        target);
    int[] changed = anchors.clone();
    changed[slot] = decoder.puzzle.board.indexOf(target);
    return new Arrangement(decoder, changed);
  }

  private boolean isOnBoard(int slot) {
    return anchors[slot] != decoder.puzzle.sunk
        && !decoder.puzzle.footprints[slot].sinksAt(anchors[slot]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arrangement that
        && Arrays.equals(anchors, that.anchors)
        && Arrays.equals(decoder.bodies, that.decoder.bodies)
        && board().equals(that.board());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(anchors);
  }

  @Override
  public String toString() {
    return Arrays.stream(decoder.bodies)
        .map(body -> cellOf(body).map(Cell::format).orElse("sunk"))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
