package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.bodies.BodyShape;
import dev.solvekit.statespace.grid.bodies.CompiledPuzzle;
import dev.solvekit.statespace.grid.bodies.MotionSet;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of a puzzle and their motions, as they are added and checked. Immutable. */
final class PuzzleBodies {
  private static final int MAX_BODIES = 4096;

  /** A motion and the bodies that have it, or null for all. */
  record Role(Motion motion, @Nullable List<Body> bodies) {}

  private final Board board;
  private final Body[] bodies;
  private final int[] leaders;
  private final Role[] roles;

  PuzzleBodies(Board board) {
    this(board, new Body[0], new int[0], new Role[0]);
  }

  private PuzzleBodies(Board board, Body[] bodies, int[] leaders, Role[] roles) {
    this.board = board;
    this.bodies = bodies;
    this.leaders = leaders;
    this.roles = roles;
  }

  PuzzleBodies plus(Body[] more, boolean interchangeable) {
    int count = bodies.length + more.length;
    checkArgument(count <= MAX_BODIES, "%s bodies are past the limit of %s", count, MAX_BODIES);
    MoveLabels.checkRoom(board.layout, count);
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
    return new PuzzleBodies(board, allBodies, allLeaders, roles);
  }

  PuzzleBodies plus(Role role) {
    Role[] all = Arrays.copyOf(roles, roles.length + 1);
    all[roles.length] = role;
    return new PuzzleBodies(board, bodies, leaders, all);
  }

  boolean hasMotion() {
    return roles.length > 0;
  }

  PuzzleDecoder compile() {
    checkOverlaps();
    Motion[] motions = motions();
    BodyShape[] shapes = new BodyShape[bodies.length];
    MotionSet[] builtIn = new MotionSet[bodies.length];
    for (int slot = 0; slot < bodies.length; slot++) {
      checkArgument(
          bodies[slot].cells().size() == 1 || !motions[slot].hasLeaps(),
          "%s has more than one cell, so it cannot leap",
          bodies[slot]);
      checkArgument(
          leaders[slot] == slot || motions[slot].isSame(motions[leaders[slot]]),
          "%s is interchangeable with %s, but moves otherwise",
          bodies[slot],
          bodies[leaders[slot]]);
      shapes[slot] = bodies[slot].shape();
      builtIn[slot] = motions[slot].builtIn();
    }
    return new PuzzleDecoder(
        board, bodies, motions, new CompiledPuzzle(board.layout, shapes, leaders, builtIn));
  }

  /** Tries identity first, as a search may ask for every state. */
  @SuppressWarnings("ReferenceEquality")
  static int slotOf(Body body, Body[] bodies) {
    for (int slot = 0; slot < bodies.length; slot++) {
      if (bodies[slot] == body) {
        return slot;
      }
    }
    int slot = List.of(bodies).indexOf(body);
    checkArgument(slot >= 0, "%s is not in this puzzle", body);
    return slot;
  }

  private void checkOverlaps() {
    long[] covered = new long[(board.layout.cells.length >>> 6) + 1];
    for (Body body : bodies) {
      for (Cell cell : body.cells()) {
        int index = board.layout.indexOf(cell);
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
        int slot = named == null ? i : slotOf(named.get(i), bodies);
        motions[slot] = motions[slot].or(role.motion());
      }
    }
    return motions;
  }
}
