package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.grid.Motion.Kind;

/** Offers the tilts of a scene, for bodies of any shape. Not thread-safe. */
final class Tilter {
  private final Scene scene;
  private final Layout layout;
  private final int[] after;
  private final boolean[] moving;
  private final int ways;

  Tilter(Scene scene) {
    this.scene = scene;
    layout = scene.layout;
    after = new int[layout.bodies.length];
    moving = new boolean[after.length];
    int any = 0;
    for (Motion motion : layout.motions) {
      any |= motion.ways(Kind.TILT);
    }
    ways = any;
  }

  /** Needs the board bare, and leaves it so. */
  void offerTilts() {
    for (int left = ways; left != 0; left &= left - 1) {
      int way = Integer.numberOfTrailingZeros(left);
      slideInStep(way);
      scene.offerAll(after, Labels.tilt(way, after.length));
    }
  }

  /** The bodies go a step at a time and together, as two may each be in the other's way. */
  private void slideInStep(int way) {
    System.arraycopy(scene.anchors, 0, after, 0, after.length);
    scene.placeAll(after);
    while (findMoving(way)) {
      scene.liftAll(after);
      for (int slot = 0; slot < after.length; slot++) {
        if (moving[slot]) {
          after[slot] = layout.settled(slot, after[slot] + layout.board.deltas[way]);
        }
      }
      scene.placeAll(after);
    }
    scene.liftAll(after);
  }

  /** Starts from all that the board lets go, and holds back those behind a body that stays. */
  private boolean findMoving(int way) {
    int count = 0;
    for (int slot = 0; slot < after.length; slot++) {
      moving[slot] = after[slot] != layout.sunk
          && Ways.has(layout.motions[slot].ways(Kind.TILT), way)
          && Ways.has(layout.shapes[slot].places[after[slot]], way);
      count += moving[slot] ? 1 : 0;
    }
    for (int before = -1; before != count; ) {
      before = count;
      for (int slot = 0; slot < after.length; slot++) {
        if (moving[slot] && isHeldBack(slot, way)) {
          moving[slot] = false;
          count--;
        }
      }
    }
    return count > 0;
  }

  private boolean isHeldBack(int slot, int way) {
    for (int offset : layout.shapes[slot].fronts[way]) {
      int ahead = scene.occupant(after[slot] + offset);
      if (ahead != Scene.NOBODY && !moving[ahead]) {
        return true;
      }
    }
    return false;
  }
}
