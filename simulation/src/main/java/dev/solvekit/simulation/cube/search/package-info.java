/**
 * The searches behind the cube solver. Not exported.
 *
 * <dl>
 *   <dt>placement
 *   <dd>Where every piece is: see {@link dev.solvekit.simulation.cube.model.Cubies}.
 *   <dt>turn
 *   <dd>One of the eighteen face turns, by its number. A set of them is a bit mask.
 *   <dt>phase one
 *   <dd>Turns that orient all pieces and bring the four edges between U and D into their slice.
 *   <dt>phase two
 *   <dd>The rest of a solution, in turns that keep that: U, D, and half turns of the other faces.
 *   <dt>coordinate
 *   <dd>One aspect of a placement as a small number, whose value after a turn depends on nothing
 *       but its value before.
 *   <dt>symmetry
 *   <dd>A rotation or reflection that keeps the axis through U and D. Placements that differ by one
 *       are equally far from the end of either phase.
 *   <dt>bound
 *   <dd>A number of turns that a phase needs at least.
 * </dl>
 *
 * <p>Read {@link TwoPhaseSearch} first, then {@link PhaseOne} and {@link PhaseTwo}, which follow a
 * {@link PhasePath} through {@link PruningTable}s. Those stand on {@link Coordinate} and its two
 * kinds of move table. {@link TwoPhaseTables} says which tables there are.
 */
@NullMarked
package dev.solvekit.simulation.cube.search;

import org.jspecify.annotations.NullMarked;
