package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.simulation.cube.model.Layout;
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
  private final Layout layout;
  private final String colours;
  private final char[] stickers;

  MutableCube(Layout layout, String colours, char[] stickers) {
    this.layout = layout;
    this.colours = colours;
    this.stickers = stickers;
  }

  /** Makes a move; see {@link Cube#apply(CubeMove)}. */
  public void apply(CubeMove move) {
    layout.turn(stickers, move.codeOn(layout.size()));
  }

  /** Makes an algorithm's moves; see {@link Cube#apply(Algorithm)}. */
  public void apply(Algorithm algorithm) {
    algorithm.termOn(layout.size()).turn(stickers, layout);
  }

  /** Moves the stickers; see {@link Cube#apply(Permutation)}. */
  public void apply(Permutation permutation) {
    permute(stickers, permutation);
  }

  static void permute(char[] stickers, Permutation permutation) {
    checkArgument(
        permutation.degree() <= stickers.length,
        "the permutation moves point %s, but the cube has only %s stickers",
        permutation.degree() - 1,
        stickers.length);
    char[] before = stickers.clone();
    for (int sticker = 0; sticker < permutation.degree(); sticker++) {
      stickers[permutation.imageOf(sticker)] = before[sticker];
    }
  }

  /** Returns whether every face is of one colour. */
  public boolean isSolved() {
    return Cube.isSolved(stickers);
  }

  /** Returns the cube as it is now. */
  public Cube toCube() {
    return new Cube(layout, colours, stickers.clone());
  }

  @Override
  public String toString() {
    return toCube().format();
  }
}
