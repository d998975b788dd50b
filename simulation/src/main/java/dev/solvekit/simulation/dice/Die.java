package dev.solvekit.simulation.dice;

import dev.solvekit.core.Direction;
import dev.solvekit.simulation.cube.Face;
import java.util.Arrays;

/**
 * A die with a number on each face, which rolls in place.
 *
 * <pre>{@code
 * Die die = Die.of(1, 3, 2, 6, 4, 5);
 * die.roll(Direction.RIGHT);
 * die.get(Face.UP);      // 4, which was on the left
 * die.set(Face.DOWN, 0); // 3, which it replaces
 * }</pre>
 *
 * <p>Each call takes a few array reads, and allocates nothing. Not thread-safe.
 */
@SuppressWarnings("EnumOrdinal") // Directions are a closed set, and index only the sides.
public final class Die {
  private int top;
  private int bottom;

  /** By the direction that a side faces. Opposite directions differ in the lowest bit. */
  private final int[] sides = new int[4];

  private Die() {}

  /** Returns a die with these numbers at its sides, which are in the order of {@link Face}. */
  public static Die of(int up, int right, int front, int down, int left, int back) {
    Die die = new Die();
    die.top = up;
    die.bottom = down;
    die.set(Face.RIGHT, right);
    die.set(Face.FRONT, front);
    die.set(Face.LEFT, left);
    die.set(Face.BACK, back);
    return die;
  }

  /** Tips the die over an edge, onto the next cell in {@code direction}. */
  public void roll(Direction direction) {
    int ahead = direction.ordinal();
    int landing = sides[ahead];
    sides[ahead] = top;
    top = sides[ahead ^ 1];
    sides[ahead ^ 1] = bottom;
    bottom = landing;
  }

  /** Gives the die a quarter turn on the spot, clockwise as seen from above. */
  public void spin() {
    int left = set(Face.LEFT, get(Face.FRONT));
    int back = set(Face.BACK, left);
    int right = set(Face.RIGHT, back);
    set(Face.FRONT, right);
  }

  /** Returns the number that is now at {@code side}. */
  public int get(Face side) {
    return side == Face.UP ? top : side == Face.DOWN ? bottom : sides[facing(side)];
  }

  /** Writes {@code number} on the face that is now at {@code side}, and returns the old one. */
  public int set(Face side, int number) {
    int old = get(side);
    if (side == Face.UP) {
      top = number;
    } else if (side == Face.DOWN) {
      bottom = number;
    } else {
      sides[facing(side)] = number;
    }
    return old;
  }

  private static int facing(Face upright) {
    Direction direction = switch (upright) {
      case BACK -> Direction.UP;
      case FRONT -> Direction.DOWN;
      case LEFT -> Direction.LEFT;
      default -> Direction.RIGHT;
    };
    return direction.ordinal();
  }

  /** Returns the numbers at the sides, in the order of {@link Face}. */
  @Override
  public String toString() {
    return Arrays.stream(Face.values()).map(this::get).toList().toString();
  }
}
