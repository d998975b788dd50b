package dev.solvekit.simulation.dice;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Direction;
import dev.solvekit.simulation.cube.Face;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the 24 ways in which a die can lie, and so also the turn that leads there from the
 * {@linkplain #start start}. A face is named for the side where it lies at the start.
 *
 * <pre>{@code
 * DiePose pose = DiePose.start().roll(Direction.RIGHT).roll(Direction.DOWN);
 * pose.faceAt(Face.UP);                    // BACK
 * pose.then(pose.inverse()).index();       // 0
 * DiePose.numbered(pose.index());          // the same pose
 * }</pre>
 *
 * <p>There is one object for each pose, and no call allocates. The {@linkplain #index index} suits
 * an axis of a search. Immutable and thread-safe.
 */
@SuppressWarnings(
    "EnumOrdinal") // Faces and directions are closed sets, and index only these tables.
public final class DiePose {
  /** The number of poses. */
  public static final int COUNT = 24;

  private static final int WAYS = Direction.values().length;
  private static final Face[] FACES = Face.values();
  private static final List<DiePose> ALL = new ArrayList<>();

  /** By index and direction, the next index. */
  private static final byte[] ROLLED = new byte[COUNT * WAYS];

  static {
    ALL.add(new DiePose(0, FACES));
    for (int index = 0; index < COUNT; index++) {
      DiePose pose = ALL.get(index);
      for (Direction direction : Direction.values()) {
        ROLLED[index * WAYS + direction.ordinal()] = (byte) pose.findRolled(direction).index;
      }
    }
  }

  private final int index;

  /** By side, the face that lies there. */
  private final Face[] faces;

  private DiePose(int index, Face[] faces) {
    this.index = index;
    this.faces = faces;
  }

  /** The top goes to the side ahead, that to the bottom, the bottom behind, and that to the top. */
  private DiePose findRolled(Direction direction) {
    Face ahead = switch (direction) {
      case UP -> Face.BACK;
      case DOWN -> Face.FRONT;
      case LEFT -> Face.LEFT;
      case RIGHT -> Face.RIGHT;
    };
    Face[] ring = {Face.UP, ahead, Face.DOWN, ahead.opposite()};
    Face[] after = faces.clone();
    for (int i = 0; i < ring.length; i++) {
      after[ring[(i + 1) % ring.length].ordinal()] = faceAt(ring[i]);
    }
    int known = indexOf(after[Face.UP.ordinal()], after[Face.FRONT.ordinal()]);
    if (known == ALL.size()) {
      ALL.add(new DiePose(known, after));
    }
    return ALL.get(known);
  }

  /** Returns the number of poses if none has these two faces there. */
  private static int indexOf(Face top, Face front) {
    int index = 0;
    while (index < ALL.size()
        && (ALL.get(index).faceAt(Face.UP) != top || ALL.get(index).faceAt(Face.FRONT) != front)) {
      index++;
    }
    return index;
  }

  /** Returns the pose in which each face lies at the side of its own name. Its index is 0. */
  public static DiePose start() {
    return ALL.get(0);
  }

  /** Returns the pose with this {@link #index}. */
  public static DiePose numbered(int index) {
    checkArgument(index >= 0 && index < COUNT, "a pose's index is from 0 to 23, not %s", index);
    return ALL.get(index);
  }

  /** Returns the pose with these faces on top and in front, which must share an edge. */
  public static DiePose of(Face top, Face front) {
    int index = indexOf(top, front);
    checkArgument(index < COUNT, "%s and %s share no edge", top, front);
    return ALL.get(index);
  }

  /** Returns this pose's number, from 0 to 23. */
  public int index() {
    return index;
  }

  /** Returns the face that lies at {@code side}. */
  public Face faceAt(Face side) {
    return faces[side.ordinal()];
  }

  private Face sideOf(Face face) {
    int side = 0;
    while (!face.equals(faces[side])) {
      side++;
    }
    return FACES[side];
  }

  /** Returns the pose after tipping over an edge, onto the next cell in {@code direction}. */
  public DiePose roll(Direction direction) {
    return ALL.get(ROLLED[index * WAYS + direction.ordinal()]);
  }

  /** Returns the pose after a quarter turn on the spot, clockwise as seen from above. */
  public DiePose spin() {
    return of(faceAt(Face.UP), faceAt(Face.RIGHT));
  }

  /** Returns the pose after also making the turn that leads from the start to {@code next}. */
  public DiePose then(DiePose next) {
    return of(faceAt(next.faceAt(Face.UP)), faceAt(next.faceAt(Face.FRONT)));
  }

  /** Returns the turn that undoes this one. */
  public DiePose inverse() {
    return of(sideOf(Face.UP), sideOf(Face.FRONT));
  }

  @Override
  public String toString() {
    return faceAt(Face.UP) + " on top, " + faceAt(Face.FRONT) + " in front";
  }
}
