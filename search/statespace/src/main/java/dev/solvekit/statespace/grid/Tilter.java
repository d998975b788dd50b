package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.grid.Motion.Kind;
import java.util.Arrays;

/** Offers the tilts of a scene that is laid out. Not thread-safe. */
final class Tilter {
  private final Scene scene;
  private final Layout layout;
  private final int[] after;

  /** The slots, kept sorted by anchor. */
  private final int[] order;

  private final boolean[] moving;
  private final int ways;

  /** Whether every body is one cell and tilts in all of {@link #ways}. */
  private final boolean allMarbles;

  Tilter(Scene scene) {
    this.scene = scene;
    layout = scene.layout;
    after = new int[layout.bodies.length];
    order = new int[after.length];
    moving = new boolean[after.length];
    int any = 0;
    int all = Ways.ALL;
    boolean single = true;
    for (int slot = 0; slot < order.length; slot++) {
      order[slot] = slot;
      any |= layout.motions[slot].ways(Kind.TILT);
      all &= layout.motions[slot].ways(Kind.TILT);
      single &= layout.shapes[slot].offsets.length == 1;
    }
    ways = any;
    allMarbles = single && any == all;
  }

  /** Needs the board bare, and leaves it so. */
  void offerTilts() {
    if (ways == 0) {
      return;
    }
    sortByAnchor();
    for (int left = ways; left != 0; left &= left - 1) {
      int way = Integer.numberOfTrailingZeros(left);
      if (allMarbles ? rollMarbles(way) : slideInStep(way)) {
        scene.offerAll(after, Labels.tilt(way, after.length));
      }
    }
  }

  private void sortByAnchor() {
    for (int sorted = 1; sorted < order.length; sorted++) {
      int slot = order[sorted];
      int place = sorted;
      for (; place > 0 && scene.anchors[order[place - 1]] > scene.anchors[slot]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = slot;
    }
  }

  /** The marble in front goes first, so each meets only marbles that have come to rest. */
  private boolean rollMarbles(int way) {
    byte[] cells = layout.board.cells;
    int delta = layout.board.deltas[way];
    boolean moved = false;
    for (int i = 0; i < order.length; i++) {
      int slot = order[delta < 0 ? i : order.length - 1 - i];
      int anchor = scene.anchors[slot];
      if (anchor != layout.sunk) {
        while (Ways.has(cells[anchor], way) && scene.occupant(anchor + delta) == Scene.NOBODY) {
          anchor += delta;
        }
        moved |= anchor != scene.anchors[slot];
        anchor = (cells[anchor] & Board.HOLE) == 0 ? anchor : layout.sunk;
        scene.place(slot, anchor);
      }
      after[slot] = anchor;
    }
    scene.liftAll(after);
    return moved;
  }

  /**
   * Bodies of any shape go a step at a time and together, as two may each be in the other's way.
   */
  private boolean slideInStep(int way) {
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
    return !Arrays.equals(after, scene.anchors);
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
