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
public final class Die {
  /** By face, so rolling changes only the pose. */
  private final int[] numbers;

  /** The index of the pose. */
  private int pose;

  private Die(int... numbers) {
    this.numbers = numbers;
  }

  /** Returns a die with these numbers at its sides, which are in the order of {@link Face}. */
  public static Die of(int up, int right, int front, int down, int left, int back) {
    return new Die(up, right, front, down, left, back);
  }

  /** Tips the die over an edge, onto the next cell in {@code direction}. */
  public void roll(Direction direction) {
    pose = DiePose.rolled(pose, direction);
  }

  /** Makes any turn, such as {@code DiePose.start().spin()}. */
  public void turn(DiePose turn) {
    pose = pose().then(turn).index();
  }

  /** Returns how the die lies, as against how it was made. */
  public DiePose pose() {
    return DiePose.numbered(pose);
  }

  /** Returns the number that is now at {@code side}. */
  public int get(Face side) {
    return numbers[DiePose.faceNumberAt(pose, side)];
  }

  /** Writes {@code number} on the face that is now at {@code side}, and returns the old one. */
  public int set(Face side, int number) {
    int face = DiePose.faceNumberAt(pose, side);
    int old = numbers[face];
    numbers[face] = number;
    return old;
  }

  /** Returns the numbers at the sides, in the order of {@link Face}. */
  @Override
  public String toString() {
    return Arrays.stream(Face.values()).map(this::get).toList().toString();
  }
}
