package dev.solvekit.statespace.grid.bodies;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Direction;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;

/**
 * A move as one {@code int}: {@code kind * slots + slot}. Kinds 0 to 3 are the ways of a tilt and 4
 * to 7 those of a slide until blocked. From 8 on they are the anchor that the body went to, which
 * the state no longer tells if it sank there. A named move is negative: the complement of
 * {@code name * slots + slot}, where {@code name} is its place among the body's names.
 */
public final class MoveLabels {
  private static final int FIRST_TOWARD = DirectionBits.COUNT;
  private static final int FIRST_ANCHOR = 2 * DirectionBits.COUNT;

  private MoveLabels() {}

  public static void checkRoom(BoardCells board, int slots) {
    checkArgument(
        ((long) board.cells.length + FIRST_ANCHOR) * slots <= Integer.MAX_VALUE,
        "%s bodies are too many for a board of %s cells",
        slots,
        board.cells.length);
  }

  static int tilt(int way, int slots) {
    return way * slots;
  }

  static int toward(int slot, int way, int slots) {
    return (FIRST_TOWARD + way) * slots + slot;
  }

  public static int to(int slot, int anchor, int slots) {
    return (FIRST_ANCHOR + anchor) * slots + slot;
  }

  public static int named(int slot, int name, int slots) {
    return ~(name * slots + slot);
  }

  public static int slotOf(int label, int slots) {
    return (isNamed(label) ? ~label : label) % slots;
  }

  public static boolean isNamed(int label) {
    return label < 0;
  }

  public static int nameOf(int label, int slots) {
    return ~label / slots;
  }

  public static boolean isTilt(int label, int slots) {
    return label / slots < FIRST_TOWARD;
  }

  /** Returns whether the label gives a direction, and not an anchor. */
  public static boolean hasDirection(int label, int slots) {
    return label / slots < FIRST_ANCHOR;
  }

  public static Direction directionOf(int label, int slots) {
    return DirectionBits.direction(label / slots % DirectionBits.COUNT);
  }

  public static int anchorOf(int label, int slots) {
    return label / slots - FIRST_ANCHOR;
  }
}
