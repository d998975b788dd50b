/**
 * Any puzzle whose moves rearrange and twist its pieces. Start at {@link PermutationPuzzle}, make a
 * {@link PuzzlePosition}, and give it to a {@link PuzzleSolver}.
 *
 * <dl>
 *   <dt>set
 *   <dd>Pieces of one shape, such as the corners, and as many places for them. Both count from 0.
 *   <dt>orientation
 *   <dd>Which way round a piece lies in its place, from 0. A <i>twist</i> adds to it.
 *   <dt>identical pieces
 *   <dd>Pieces with the same number. Swapping them gives the same position.
 *   <dt>move
 *   <dd>A named rearrangement, or any power of one: {@code R}, {@code R2}, {@code R'}.
 *   <dt>solved
 *   <dd>Equal to the definition's solved position. Turning the whole puzzle gives another position.
 *   <dt>depth
 *   <dd>The fewest moves between a position and the solved one.
 * </dl>
 *
 * <p>The workings are in unexported packages, best read in this order: {@code model} (what a
 * definition holds), {@code text} (how it is read), {@code rank} (positions as numbers) and
 * {@code search}.
 */
@NullMarked
package dev.solvekit.simulation.twisty;

import org.jspecify.annotations.NullMarked;
