package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.simulation.cube.search.CubeKernel;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solves 3x3 cubes by the two-phase method, and 2x2 cubes in the fewest moves.
 *
 * <pre>{@code
 * CubeSolver solver = CubeSolver.of(3); // once, at start-up
 * Cube cube = Cube.solved(3).apply(Algorithm.parse("R U2 D' B D' M x"));
 * Algorithm solution = solver.solve(cube).orElseThrow();
 * cube.apply(solution).isSolved();      // true
 * }</pre>
 *
 * <p>A solution is made of face turns and leaves every face of one colour, whichever way the cube
 * is held. A solved cube gets no moves, and one within six turns of solved gets the fewest.
 *
 * <p>A solver owns its tables, which are built in memory and are outside any budget; the solvers
 * that its options return share them. A search needs a few kilobytes more. A random 3x3 cube takes
 * under a millisecond, and each move off the cap multiplies that by four or more. A node is one
 * position whose turns are tried. Thread-safe.
 */
public final class CubeSolver {
  /** Every cube can be solved in 20 moves, but one more is several times as quick to find. */
  private static final int USUAL_MAX_MOVES = 21;

  private final int size;
  private final CubeKernel solver;
  private final int maxMoves;
  private final @Nullable Cube target;

  private CubeSolver(int size, CubeKernel solver, int maxMoves, @Nullable Cube target) {
    this.size = size;
    this.solver = solver;
    this.maxMoves = maxMoves;
    this.target = target;
  }

  /**
   * Builds a solver for size 2 or 3 with small tables: about 2 MB, in a tenth of a second. After a
   * few cubes of size 3, one call takes a fifth of a second to add 6 MB, unless it has a limit on
   * nodes or under two seconds of time. The answers stay the same.
   *
   * @throws dev.solvekit.core.StoppedException if the thread is interrupted
   */
  public static CubeSolver of(int size) {
    checkArgument(size == 2 || size == 3, "only sizes 2 and 3 can be solved, not %s", size);
    return new CubeSolver(size, CubeKernel.of(size), USUAL_MAX_MOVES, null);
  }

  /** Calls {@link #largeTables(Threads)} on the calling thread. */
  public CubeSolver largeTables() {
    return largeTables(Threads.one());
  }

  /**
   * Returns a solver that gives the very same answers about three times as fast. For size 3 it
   * builds 76 MB of tables, in about a second, which pays from a few thousand cubes on. It builds
   * nothing for size 2, or if the tables are large already.
   *
   * @throws dev.solvekit.core.StoppedException if the heap is too small, or on an interrupt
   */
  public CubeSolver largeTables(Threads threads) {
    return new CubeSolver(size, solver.withLargeTables(threads), maxMoves, target);
  }

  /** Returns this solver with another cap on a solution's face turns than 21. */
  public CubeSolver maxMoves(int moves) {
    checkArgument(moves >= 0, "negative cap on moves: %s", moves);
    return new CubeSolver(size, solver, Math.min(moves, CubeKernel.MAX_LENGTH), target);
  }

  /**
   * Returns a solver whose solutions lead to exactly {@code target}. Face turns cannot change how a
   * cube is held, so where the two differ in that, a solution ends with one or two rotations, which
   * the cap does not count.
   *
   * @throws IllegalArgumentException if the target has another size, or a {@link Cube#fault}
   */
  public CubeSolver towards(Cube target) {
    checkSound("the target", target);
    return new CubeSolver(size, solver, maxMoves, target);
  }

  /** Returns the size of the cubes that this solver solves. */
  public int size() {
    return size;
  }

  /** Returns a solver on the same tables with no option set. */
  CubeSolver withDefaults() {
    return new CubeSolver(size, solver, USUAL_MAX_MOVES, null);
  }

  /** Calls {@link #solve(Cube, Budget)} with no limit. */
  public Outcome<Algorithm> solve(Cube cube) {
    return solve(cube, Budget.unlimited());
  }

  /**
   * Returns the first solution found within the cap. It is stopped by {@code CAP} once it has
   * proven that there is none, which for a cap from 16 to 19 can take minutes to days. It is
   * impossible only if the target's colours are arranged as on another make of cube.
   *
   * @throws IllegalArgumentException if the cube has another size, a {@link Cube#fault}, or other
   *     colours than the target
   */
  public Outcome<Algorithm> solve(Cube cube, Budget budget) {
    return search(cube, /* shortest= */ false, budget);
  }

  /** Calls {@link #shortest(Cube, Budget)} with no limit. For a random 3x3 cube that takes days. */
  public Outcome<Algorithm> shortest(Cube cube) {
    return shortest(cube, Budget.unlimited());
  }

  /**
   * Like {@link #solve(Cube, Budget)}, but keeps shortening the solution. It is solved when that is
   * proven to be a shortest. When the budget ends first it is stopped, with the best so far and a
   * lower bound.
   */
  public Outcome<Algorithm> shortest(Cube cube, Budget budget) {
    return search(cube, /* shortest= */ true, budget);
  }

  private Outcome<Algorithm> search(Cube cube, boolean shortest, Budget budget) {
    checkSound("the cube", cube);
    CubieReader start = CubieReader.heldAsItIs(cube);
    if (target == null) {
      return solver.solve(start.placement(), maxMoves, shortest, budget).map(Algorithm::ofCodes);
    }
    checkArgument(
        CharMatcher.anyOf(target.colours()).matchesAllOf(cube.colours()),
        "the cube has the colours %s, but the target %s",
        cube.colours(),
        target.colours());
    for (Algorithm rotation : Rotations.ALL) {
      CubieReader end = CubieReader.heldAsItIs(target.apply(rotation.inverse()));
      if (end.scheme().equals(start.scheme())) {
        // Whatever solves "the target undone, then the cube" leads from the cube to the target.
        byte[] difference = Cubies.product(Cubies.inverse(end.placement()), start.placement());
        return solver
            .solve(difference, maxMoves, shortest, budget)
            .map(moves -> Algorithm.ofCodes(moves).then(rotation));
      }
    }
    return Outcome.impossible();
  }

  private void checkSound(String role, Cube cube) {
    checkArgument(
        cube.size() == size, "%s has size %s, but this solver is for %s", role, cube.size(), size);
    CubeFault fault = new FaultFinder(cube).firstFault();
    checkArgument(fault == null, "%s cannot be solved: %s", role, fault);
  }

  /** The 24 ways to hold a cube: any face on top, then any of four in front. */
  private static final class Rotations {
    static final List<Algorithm> ALL = Stream.of("", "x", "x2", "x'", "z", "z'")
        .flatMap(top -> Stream.of("", " y", " y2", " y'").map(front -> top + front))
        .map(text -> Algorithm.parse(text.equals("x2 y2") ? "z2" : text))
        .toList();
  }
}
