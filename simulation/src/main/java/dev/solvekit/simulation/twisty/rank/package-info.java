/**
 * Positions as numbers, for the tables of the statespace module. Not exported.
 *
 * <dl>
 *   <dt>orbit
 *   <dd>The places that the allowed moves can take a piece to.
 *   <dt>coordinate
 *   <dd>One aspect of a position as a number, whose value after a move depends on nothing but its
 *       value before.
 *   <dt>feature
 *   <dd>A smallest such aspect: where the pieces with one number are, or how the pieces of an orbit
 *       are oriented.
 *   <dt>family
 *   <dd>Features that compete for the same places, so that most pairs of their values cannot occur.
 * </dl>
 *
 * <p>Read {@link MoveSet} and {@link Orbit}, then {@link Feature} and {@link Coordinate}.
 * {@link DepthCount} ranks whole positions, with an {@link OrbitRanking} where no table would fit.
 */
@NullMarked
package dev.solvekit.simulation.twisty.rank;

import org.jspecify.annotations.NullMarked;
