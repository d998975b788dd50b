package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.MoveCode;
import dev.solvekit.simulation.cube.notation.MoveReader;
import org.jspecify.annotations.Nullable;

/**
 * A turn of one or more neighbouring layers, on any cube that has them.
 *
 * <pre>{@code
 * CubeMove.of(Face.RIGHT, -1);          // R'
 * CubeMove.layers(Face.UP, 1, 3, 2);    // 3Uw2
 * CubeMove.rotation(Face.FRONT, 1);     // z
 * }</pre>
 *
 * <p>Amounts are in quarter turns, clockwise as seen from the face, and negative for the other way.
 * Only their effect is kept, so {@code R3} is {@code R'}, and a multiple of four is refused.
 * Immutable and thread-safe.
 */
public final class CubeMove {
  final int code;

  CubeMove(int code) {
    this.code = code;
  }

  /** Returns a turn of the outer layer at {@code face}. */
  public static CubeMove of(Face face, int quarterTurns) {
    return layers(face, 1, 1, quarterTurns);
  }

  /** Returns a turn of the layers {@code first} to {@code last}, counted from 1 at the face. */
  public static CubeMove layers(Face face, int first, int last, int quarterTurns) {
    checkArgument(
        first >= 1 && first <= last && last <= CubeGeometry.MAX_SIZE,
        "layers run upwards from 1 to at most %s, not from %s to %s",
        CubeGeometry.MAX_SIZE,
        first,
        last);
    return new CubeMove(MoveCode.of(face.number(), first, last, reduce(quarterTurns)));
  }

  /** Returns a turn of the middle layer of an odd cube: {@code M}, {@code E} or {@code S}. */
  public static CubeMove slice(Face face, int quarterTurns) {
    return new CubeMove(MoveCode.slice(face.number(), reduce(quarterTurns)));
  }

  /** Returns a turn of the whole cube: {@code x}, {@code y} or {@code z}. */
  public static CubeMove rotation(Face face, int quarterTurns) {
    return new CubeMove(MoveCode.rotation(face.number(), reduce(quarterTurns)));
  }

  private static int reduce(int quarterTurns) {
    checkArgument(quarterTurns % 4 != 0, "%s quarter turns are no move", quarterTurns);
    return Math.floorMod(quarterTurns, 4);
  }

  /**
   * Reads one move in the notation of {@link Algorithm}.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static CubeMove parse(CharSequence text) {
    return new CubeMove(MoveReader.readAlone(text));
  }

  /** Returns the face from which layers and direction are seen: for {@code M} the left one. */
  public Face face() {
    return Face.numbered(MoveCode.face(code));
  }

  /** Returns 1 for a clockwise quarter turn, -1 for an anticlockwise one and 2 for a half turn. */
  public int quarterTurns() {
    return MoveCode.quarters(code) == 3 ? -1 : MoveCode.quarters(code);
  }

  /** Returns whether this move is written as a face's letter and an amount alone. */
  public boolean isFaceTurn() {
    return code == MoveCode.of(MoveCode.face(code), 1, 1, MoveCode.quarters(code));
  }

  /**
   * Returns the turning layer that is nearest to the face, on a cube of {@code size}.
   *
   * @throws IllegalArgumentException if that cube lacks a layer of this move
   */
  public int firstLayer(int size) {
    return MoveCode.firstLayer(codeOn(CubeGeometry.checkSize(size)), size);
  }

  /** Returns the turning layer that is farthest from the face; see {@link #firstLayer}. */
  public int lastLayer(int size) {
    return MoveCode.lastLayer(codeOn(CubeGeometry.checkSize(size)), size);
  }

  int codeOn(int size) {
    if (!MoveCode.fits(code, size)) {
      throw new IllegalArgumentException(MoveCode.misfit(code, size));
    }
    return code;
  }

  /** Returns the move that undoes this one. */
  public CubeMove inverse() {
    return new CubeMove(MoveCode.inverse(code));
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return MoveCode.format(code);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CubeMove move && code == move.code;
  }

  @Override
  public int hashCode() {
    return code;
  }

  @Override
  public String toString() {
    return format();
  }
}
