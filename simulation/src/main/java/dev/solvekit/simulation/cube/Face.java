package dev.solvekit.simulation.cube;

import dev.solvekit.simulation.cube.model.CubeGeometry;

/** A side of a cube, fixed in space. The order is that of a facelet string. */
public enum Face {
  UP,
  RIGHT,
  FRONT,
  DOWN,
  LEFT,
  BACK;

  private static final Face[] ALL = values();

  static Face numbered(int number) {
    return ALL[number];
  }

  @SuppressWarnings("EnumOrdinal") // The order is documented, and the six faces are all there are.
  int number() {
    return ordinal();
  }

  /** Returns the face on the other side. */
  public Face opposite() {
    return numbered((number() + 3) % 6);
  }

  /** Returns U, R, F, D, L or B. */
  public char letter() {
    return CubeGeometry.FACES.charAt(number());
  }
}
