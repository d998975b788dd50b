/**
 * The text of an algorithm, and the tree that it is read into. Not exported.
 *
 * <p>Read {@link Term} and {@link Bracket} for the tree, then {@link AlgorithmReader}, which calls
 * {@link MoveReader} for each move and {@link GapReader} for what stands between moves.
 */
@NullMarked
package dev.solvekit.simulation.cube.notation;

import org.jspecify.annotations.NullMarked;
