package dev.solvekit.simulation.cube;

import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.permutation.Permutation;

/**
 * A cube that turns in place, for loops that make moves by the million.
 *
 * <pre>{@code
 * MutableCube cube = Cube.solved(7).toMutable();
 * CubeMove move = CubeMove.parse("3Rw");
 * do {
 *   cube.apply(move);
 * } while (!cube.isSolved());
 * }</pre>
 *
 * <p>A single move allocates nothing and touches only the stickers that it moves. A call that
 * throws changes nothing. Not thread-safe.
 */
public final class MutableCube {
  private final CubeGeometry geometry;
  private final String colours;
  private final char[] stickers;

  MutableCube(CubeGeometry geometry, String colours, char[] stickers) {
    this.geometry = geometry;
    this.colours = colours;
    this.stickers = stickers;
  }

  /** Makes a move; see {@link Cube#apply(CubeMove)}. */
  public void apply(CubeMove move) {
    geometry.turn(stickers, move.codeOn(geometry.size()));
  }

  /** Makes an algorithm's moves; see {@link Cube#apply(Algorithm)}. */
  public void apply(Algorithm algorithm) {
    algorithm.termOn(geometry.size()).turn(stickers, geometry);
  }

  /** Moves the stickers; see {@link Cube#apply(Permutation)}. */
  public void apply(Permutation permutation) {
    CubeGeometry.permute(stickers, permutation);
  }

  /** Returns whether every face is of one colour. */
  public boolean isSolved() {
    return Cube.isSolved(stickers);
  }

  /** Returns the cube as it is now. */
  public Cube toCube() {
    return new Cube(geometry, colours, stickers.clone());
  }

  @Override
  public String toString() {
    return toCube().format();
  }
}
