package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Makes hard levels of any {@link GridPuzzle}. You choose what a <i>design</i> is, such as a grid
 * of walls, and say how it becomes a puzzle and how to vary it a little.
 *
 * <pre>{@code
 * Body puck = Body.at(Cell.of(0, 0));
 * Level<BitGrid> rink = LevelGenerator.of(
 *         BitGrid.filled(7, 7, false),
 *         walls -> GridPuzzle.on(Board.of(walls))
 *             .with(puck)
 *             .movedBy(Motion.slideUntilBlocked())
 *             .goal(Condition.at(puck, Cell.of(6, 6))),
 *         (walls, start, random) -> {
 *           Cell cell = walls.cellAt(random.nextInt(1, 48));
 *           return walls.with(cell, !walls.get(cell));
 *         })
 *     .generate(12, 2024)
 *     .orElseThrow();
 * }</pre>
 *
 * <p>Each design is surveyed, and rated by its hardest start. The generator keeps the variations
 * that are no easier, and now and then one that is. When the level is hard enough it drops each
 * body without which it takes just as many moves. Its nodes are those of its searches, and one for
 * each variation. Immutable, and thread-safe if its functions are.
 *
 * @param <D> a design, which must be immutable; with {@code equals}, repeats are not surveyed again
 */
public final class LevelGenerator<D> {
  /**
   * A small random change to a design.
   *
   * @param <D> a design
   */
  @FunctionalInterface
  public interface Variation<D> {
    /**
     * Returns a design near {@code design}, or the same to pass. {@code start} is its hardest
     * start, or its own if it has no solution. Draw on {@code random} alone.
     */
    D vary(D design, Arrangement start, RandomGenerator random);
  }

  private final D first;
  private final Function<? super D, GridPuzzle> rules;
  private final Variation<D> variation;

  private LevelGenerator(D first, Function<? super D, GridPuzzle> rules, Variation<D> variation) {
    this.first = first;
    this.rules = rules;
    this.variation = variation;
  }

  /** Returns the generator that climbs from {@code first}, which need not have a solution. */
  public static <D> LevelGenerator<D> of(
      D first, Function<? super D, GridPuzzle> rules, Variation<D> variation) {
    return new LevelGenerator<>(
        requireNonNull(first), requireNonNull(rules), requireNonNull(variation));
  }

  /** Returns a level of at least {@code moves} moves. If there is none, it never returns. */
  public Outcome<Level<D>> generate(int moves, long seed) {
    return generate(moves, seed, Budget.unlimited());
  }

  /**
   * Returns a level of at least {@code moves} moves. Within one version, a seed always gives the
   * same level. When it is stopped, the best so far is the hardest level met, if any had a
   * solution; that may still have idle bodies.
   */
  public Outcome<Level<D>> generate(int moves, long seed, Budget budget) {
    checkArgument(moves >= 0, "negative number of moves: %s", moves);
    return new LevelAnnealing<D>(rules, variation, seed, budget).run(first, moves);
  }
}
