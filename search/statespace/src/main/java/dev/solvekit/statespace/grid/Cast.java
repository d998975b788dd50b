package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of a puzzle and their motions, as they are added and checked. Immutable. */
final class Cast {
  private static final int MAX_BODIES = 4096;

  /** A motion and the bodies that have it, or null for all. */
  record Role(Motion motion, @Nullable List<Body> bodies) {}

  private final Board board;
  private final Body[] bodies;
  private final int[] leaders;
  private final Role[] roles;

  Cast(Board board) {
    this(board, new Body[0], new int[0], new Role[0]);
  }

  private Cast(Board board, Body[] bodies, int[] leaders, Role[] roles) {
    this.board = board;
    this.bodies = bodies;
    this.leaders = leaders;
    this.roles = roles;
  }

  Cast plus(Body[] more, boolean interchangeable) {
    int count = bodies.length + more.length;
    checkArgument(count <= MAX_BODIES, "%s bodies are past the limit of %s", count, MAX_BODIES);
    Labels.checkRoom(board, count);
    Body[] allBodies = Arrays.copyOf(bodies, count);
    int[] allLeaders = Arrays.copyOf(leaders, count);
    for (int slot = bodies.length; slot < count; slot++) {
      Body body = more[slot - bodies.length];
      checkArgument(
          !interchangeable || body.hasShapeOf(more[0]),
          "%s cannot be interchangeable with %s, which has another shape",
          body,
          more[0]);
      allBodies[slot] = body;
      allLeaders[slot] = interchangeable ? bodies.length : slot;
    }
    return new Cast(board, allBodies, allLeaders, roles);
  }

  Cast plus(Role role) {
    Role[] all = Arrays.copyOf(roles, roles.length + 1);
    all[roles.length] = role;
    return new Cast(board, bodies, leaders, all);
  }

  boolean hasMotion() {
    return roles.length > 0;
  }

  Layout layout() {
    checkOverlaps();
    return new Layout(board, bodies, leaders, motions());
  }

  private void checkOverlaps() {
    long[] covered = new long[(board.cells.length >>> 6) + 1];
    for (Body body : bodies) {
      for (Cell cell : body.cells()) {
        int index = board.indexOf(cell);
        checkArgument((covered[index >>> 6] & (1L << index)) == 0, "two bodies start on %s", cell);
        covered[index >>> 6] |= 1L << index;
      }
    }
  }

  private Motion[] motions() {
    Motion[] motions = new Motion[bodies.length];
    Arrays.fill(motions, Motion.NONE);
    for (Role role : roles) {
      List<Body> named = role.bodies();
      for (int i = 0; i < (named == null ? bodies.length : named.size()); i++) {
        int slot = named == null ? i : Layout.slotOf(named.get(i), bodies);
        motions[slot] = motions[slot].or(role.motion());
      }
    }
    return motions;
  }
}
