package dev.solvekit.simulation.cube;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A cube as six square arrays. It knows only how to turn a horizontal layer and how to tip the
 * whole cube, and shares no code with the library.
 */
public final class NaiveCube {
  private static final int U = 0;
  private static final int R = 1;
  private static final int F = 2;
  private static final int D = 3;
  private static final int L = 4;
  private static final int B = 5;

  /** By face, the turns of the whole cube and then the tips that bring it to the top. */
  private static final int[] SPINS = {0, 1, 0, 0, 3, 0};

  private static final int[] TIPS = {0, 1, 1, 2, 1, 3};

  private final int size;
  private final char[][][] faces;

  public NaiveCube(String facelets) {
    size = (int) Math.sqrt(facelets.length() / 6.0);
    faces = new char[6][size][size];
    for (int i = 0; i < facelets.length(); i++) {
      faces[i / size / size][i / size % size][i % size] = facelets.charAt(i);
    }
  }

  /** Returns whether face turns such as {@code R U2 F'} leave every face of one colour. */
  static boolean isSolvedBy(String facelets, String turns) {
    NaiveCube cube = new NaiveCube(facelets);
    for (String turn : Splitter.on(' ').omitEmptyStrings().split(turns)) {
      int quarters = List.of("", "2", "'").indexOf(turn.substring(1)) + 1;
      assertWithMessage("%s is a face turn", turn).that(quarters).isGreaterThan(0);
      cube.turn("URFDLB".indexOf(turn.charAt(0)), 1, 1, quarters);
    }
    return cube.toString().matches("((.)\\2{" + (cube.size * cube.size - 1) + "}){6}");
  }

  /** Turns layers, counted from 1 at the face with this index in URFDLB. */
  public void turn(int face, int first, int last, int quarters) {
    spin(1, size, SPINS[face]);
    tip(TIPS[face]);
    spin(first, last, quarters);
    tip(4 - TIPS[face]);
    spin(1, size, 4 - SPINS[face]);
  }

  private void spin(int first, int last, int times) {
    for (int time = 0; time < times; time++) {
      for (int row = first - 1; row < last; row++) {
        char[] front = faces[F][row];
        faces[F][row] = faces[R][row];
        faces[R][row] = faces[B][row];
        faces[B][row] = faces[L][row];
        faces[L][row] = front;
      }
      faces[U] = clockwise(faces[U], first == 1 ? 1 : 0);
      faces[D] = clockwise(faces[D], last == size ? 3 : 0);
    }
  }

  /** Brings the front to the top. */
  private void tip(int times) {
    for (int time = 0; time < times; time++) {
      char[][] up = faces[U];
      faces[U] = faces[F];
      faces[F] = faces[D];
      faces[D] = clockwise(faces[B], 2);
      faces[B] = clockwise(up, 2);
      faces[R] = clockwise(faces[R], 1);
      faces[L] = clockwise(faces[L], 3);
    }
  }

  private char[][] clockwise(char[][] face, int times) {
    if (times == 0) {
      return face;
    }
    char[][] turned = new char[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        turned[column][size - 1 - row] = face[row][column];
      }
    }
    return clockwise(turned, times - 1);
  }

  @Override
  public String toString() {
    return Stream.of(faces).flatMap(Stream::of).map(String::new).collect(Collectors.joining());
  }
}
