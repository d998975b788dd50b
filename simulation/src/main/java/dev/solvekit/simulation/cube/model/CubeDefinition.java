package dev.solvekit.simulation.cube.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import java.util.List;
import java.util.stream.IntStream;

/** A cube as a {@link PermutationPuzzle}. */
public final class CubeDefinition {
  private CubeDefinition() {}

  /** Returns the {@link MoveCode}s that turn each single layer but a middle one clockwise. */
  public static int[] layerTurns(int size) {
    return IntStream.range(0, size / 2 * 6)
        .map(turn -> MoveCode.of(turn % 6, turn / 6 + 1, turn / 6 + 1, 1))
        .toArray();
  }

  /** Returns the puzzle whose moves are the clockwise quarter turns of these {@link MoveCode}s. */
  public static PermutationPuzzle of(CubeGeometry geometry, int[] moves) {
    int size = geometry.size();
    List<CubieSet> sets = CubieSet.allOf(size);
    PermutationPuzzle.Builder puzzle = PermutationPuzzle.named(size + "x" + size + "x" + size);
    for (CubieSet set : sets) {
      puzzle = set.addTo(puzzle);
    }
    for (int move : IntStream.of(moves)
        .map(code -> MoveCode.withQuarters(code, 1))
        .distinct()
        .toArray()) {
      // After the inverse, each place shows the number of the sticker that the move sends its own
      // to.
      char[] targets = geometry.numberedStickers();
      geometry.turn(targets, MoveCode.inverse(move));
      Permutation images = Permutation.of(new String(targets).chars().toArray());
      for (CubieSet set : sets) {
        puzzle = set.addMove(puzzle, MoveCode.format(move), images);
      }
    }
    return puzzle.build();
  }

  /** Takes for each sticker the face where its colour belongs. */
  public static PuzzlePosition positionOf(PermutationPuzzle puzzle, int size, char[] faces) {
    List<CubieSet> sets = CubieSet.allOf(size);
    checkArgument(
        sets.size() == puzzle.sets().size(), "%s is not a cube of size %s", puzzle.name(), size);
    PuzzlePosition position = puzzle.solved();
    for (CubieSet set : sets) {
      position = set.readInto(position, sticker -> faces[sticker]);
    }
    return position;
  }
}
