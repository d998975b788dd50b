package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A {@link Move} as one {@code int}: {@code kind * slots + slot}. Kinds 0 to 3 are the ways of a
 * tilt and 4 to 7 those of a slide until blocked. From 8 on they are the anchor that the body went
 * to, which the state no longer tells if it sank there.
 */
final class Labels {
  private static final int FIRST_TOWARD = Ways.COUNT;
  private static final int FIRST_ANCHOR = 2 * Ways.COUNT;

  private Labels() {}

  static void checkRoom(Board board, int slots) {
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

  static int to(int slot, int anchor, int slots) {
    return (FIRST_ANCHOR + anchor) * slots + slot;
  }

  /** Returns the whole move that has {@code label} and leads from one arrangement to the other. */
  static Move move(int label, Arrangement before, Arrangement after) {
    int mover = label % before.anchors.length;
    Move move = move(label, before);
    if (move.offset().isEmpty() || before.layout.motions[mover].rules.isEmpty()) {
      return move;
    }
    Map<Body, Offset> moved = new LinkedHashMap<>();
    Set<Body> sunk = new LinkedHashSet<>();
    for (int slot = 0; slot < before.anchors.length; slot++) {
      Body body = before.layout.bodies[slot];
      Optional<Cell> from = before.cellOf(body);
      Optional<Cell> to = after.cellOf(body);
      if (slot != mover && from.isPresent() && !to.equals(from)) {
        to.ifPresentOrElse(cell -> moved.put(body, cell.minus(from.get())), () -> sunk.add(body));
      }
    }
    return move.alongWith(moved, sunk);
  }

  /** Returns the move that has {@code label}, less what a rule does to the other bodies. */
  static Move move(int label, Arrangement before) {
    int kind = label / before.anchors.length;
    int slot = label % before.anchors.length;
    if (kind < FIRST_TOWARD) {
      return Move.tilt(Ways.direction(kind));
    }
    Body body = before.layout.bodies[slot];
    if (kind < FIRST_ANCHOR) {
      return Move.towards(body, Ways.direction(kind - FIRST_TOWARD));
    }
    Cell target = before.board().cellAt(kind - FIRST_ANCHOR);
    return Move.by(body, target.minus(before.board().cellAt(before.anchors[slot])));
  }
}
