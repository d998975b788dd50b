package dev.solvekit.simulation.cube;

import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Makes scrambles.
 *
 * <pre>{@code
 * CubeScrambler scrambler = CubeScrambler.of(3); // once, at start-up
 * Algorithm scramble = scrambler.next(new Random(7));
 * }</pre>
 *
 * <p>For sizes 2 and 3 it draws a {@linkplain Cube#random state}, each as likely as any other, and
 * gives the face turns that lead there: at most 11 or 21, at the cost of one solve. A larger cube
 * gets 20 random turns of outer blocks for each layer beyond two. Immutable and thread-safe.
 */
public final class CubeScrambler {
  private static final int MOVES_PER_INNER_LAYER = 20;

  private final int size;

  /** Null for the sizes that get random moves. */
  private final @Nullable CubeSolver solver;

  private CubeScrambler(int size, @Nullable CubeSolver solver) {
    this.size = size;
    this.solver = solver;
  }

  /** Returns a scrambler for {@code size}. For 2 and 3 it builds a {@link CubeSolver}. */
  public static CubeScrambler of(int size) {
    return new CubeScrambler(size, CubeGeometry.checkSize(size) <= 3 ? CubeSolver.of(size) : null);
  }

  /** Returns a scrambler that shares the tables of {@code solver}, but not its cap or target. */
  public static CubeScrambler using(CubeSolver solver) {
    return new CubeScrambler(solver.size(), solver.withDefaults());
  }

  /**
   * Returns a scramble that depends on nothing but the numbers that {@code random} gives.
   *
   * @throws dev.solvekit.core.StoppedException if the thread is interrupted during the solve
   */
  public Algorithm next(RandomGenerator random) {
    return solver == null
        ? randomMoves(random)
        : solver.solve(Cube.random(size, random)).orElseThrow().inverse();
  }

  private Algorithm randomMoves(RandomGenerator random) {
    int[] moves = new int[MOVES_PER_INNER_LAYER * (size - 2)];
    for (int length = 0; length < moves.length; ) {
      // An axis has a cut between each two layers. The thinner side turns; of equal sides, U, R or
      // F.
      int axis = random.nextInt(3);
      int cut = 1 + random.nextInt(size - 1);
      int quarters = 1 + random.nextInt(3);
      int move = 2 * cut <= size
          ? MoveCode.of(axis, 1, cut, quarters)
          : MoveCode.of(axis + 3, 1, size - cut, quarters);
      if (MoveCode.twinOf(move, moves, length) == length) {
        moves[length++] = move;
      }
    }
    return Algorithm.ofCodes(moves);
  }
}
