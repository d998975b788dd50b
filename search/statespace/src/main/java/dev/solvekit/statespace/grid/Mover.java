package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.grid.Motion.Kind;
import java.util.Arrays;

/** Offers the moves that one body makes by itself, in a scene that is laid out. Not thread-safe. */
final class Mover {
  private final Scene scene;
  private final Layout layout;
  private final Board board;
  private final Memory memory;
  private final int slots;

  /** The anchors that a roaming body has come to: in order, and as a flag for each cell. */
  private int[] roamed = {};

  private byte[] isRoamed = {};

  Mover(Scene scene, Memory memory) {
    this.scene = scene;
    this.memory = memory;
    layout = scene.layout;
    board = layout.board;
    slots = layout.bodies.length;
  }

  void offerMoves(int slot) {
    Motion motion = layout.motions[slot];
    int anchor = scene.anchors[slot];
    int exits = layout.shapes[slot].places[anchor];
    for (int ways = motion.ways(Kind.STEP) & exits; ways != 0; ways &= ways - 1) {
      step(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    for (int ways = motion.ways(Kind.SLIDE) & exits; ways != 0; ways &= ways - 1) {
      slide(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    for (int ways = motion.ways(Kind.SLIDE_UNTIL_BLOCKED) & exits; ways != 0; ways &= ways - 1) {
      slideUntilBlocked(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    if (motion.ways(Kind.ROAM) != 0) {
      roam(slot, anchor, motion.ways(Kind.ROAM));
    }
    if (motion.isFree()) {
      offerFreeMoves(slot, anchor, motion);
    }
  }

  private void offerFreeMoves(int slot, int anchor, Motion motion) {
    for (Leap leap : motion.leaps) {
      leap(slot, anchor, leap, /* captures= */ false);
    }
    for (Leap leap : motion.captures) {
      leap(slot, anchor, leap, /* captures= */ true);
    }
    for (Motion.Rule rule : motion.rules) {
      Arrangement now = new Arrangement(layout, scene.anchors.clone());
      rule.moves(layout.bodies[slot], now, next -> offerFromRule(slot, next));
    }
  }

  private int offerAt(int slot, int anchor) {
    return scene.offer(slot, anchor, Labels.to(slot, anchor, slots));
  }

  private void step(int slot, int from, int way) {
    if (scene.canStep(slot, from, way)) {
      offerAt(slot, from + board.deltas[way]);
    }
  }

  private void slide(int slot, int from, int way) {
    for (int anchor = from; scene.canStep(slot, anchor, way); ) {
      anchor += board.deltas[way];
      offerAt(slot, anchor);
    }
  }

  private void slideUntilBlocked(int slot, int from, int way) {
    int anchor = from;
    while (scene.canStep(slot, anchor, way)) {
      anchor += board.deltas[way];
    }
    if (anchor != from) {
      scene.offer(slot, anchor, Labels.toward(slot, way, slots));
    }
  }

  private void roam(int slot, int from, int ways) {
    if (isRoamed.length == 0) {
      isRoamed = memory.bytes(layout.sunk);
      roamed = memory.ints(layout.sunk);
    }
    int count = 0;
    roamed[count++] = from;
    isRoamed[from] = 1;
    for (int done = 0; done < count; done++) {
      for (int left = ways; left != 0; left &= left - 1) {
        int way = Integer.numberOfTrailingZeros(left);
        int next = roamed[done] + board.deltas[way];
        if (scene.canStep(slot, roamed[done], way) && isRoamed[next] == 0) {
          isRoamed[next] = 1;
          roamed[count++] = next;
          offerAt(slot, next);
        }
      }
    }
    for (int i = 0; i < count; i++) {
      isRoamed[roamed[i]] = 0;
    }
  }

  private void leap(int slot, int from, Leap leap, boolean captures) {
    if (leap.fits(board, from / board.columns(), from % board.columns()) == 0
        || !leap.isOpen(board, from)) {
      return;
    }
    for (Offset pass : leap.passes) {
      if (scene.occupant(from + board.delta(pass)) != Scene.NOBODY) {
        return;
      }
    }
    int landing = from + board.delta(leap.landing());
    int victim = scene.occupant(landing);
    if (victim == Scene.NOBODY) {
      offerAt(slot, landing);
    } else if (captures) {
      scene.amend(offerAt(slot, landing), victim, layout.sunk);
    }
  }

  private void offerFromRule(int slot, Arrangement next) {
    checkArgument(next.layout == layout, "a rule must start from the arrangement that it is given");
    if (Arrays.equals(next.anchors, scene.anchors)) {
      return;
    }
    int[] settled = new int[slots];
    Arrays.setAll(settled, each -> layout.settled(each, next.anchors[each]));
    scene.liftAll(scene.anchors);
    for (int each = 0; each < slots; each++) {
      checkRoom(each, settled[each]);
      scene.place(each, settled[each]);
    }
    scene.liftAll(settled);
    scene.placeAll(scene.anchors);
    scene.offerAll(settled, Labels.to(slot, next.anchors[slot], slots));
  }

  private void checkRoom(int slot, int anchor) {
    for (int offset : layout.shapes[slot].offsets) {
      if (anchor != layout.sunk && !scene.isFreeFor(slot, anchor + offset)) {
        throw new IllegalArgumentException(
            "a rule put two bodies on " + board.cellAt(anchor + offset));
      }
    }
  }
}
