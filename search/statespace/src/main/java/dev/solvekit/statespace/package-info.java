/**
 * Search over states that are made as they are needed, with no graph built first. Start with
 * {@link StateSpace} for objects, {@link AxisSpace} or {@link IntSpace} for small numbers,
 * {@link PackedSpace} for states in a {@code long}, or {@link IterativeDeepening} when the states
 * are too many to keep.
 *
 * <p>Read {@link StateSpace}, then {@link RouteSearch} and {@link Reachable}, which ask the
 * questions. The algorithms that answer them are in the unexported package {@code graph}.
 *
 * <dl>
 *   <dt>state
 *   <dd>One position of a puzzle.
 *   <dt>move
 *   <dd>The way from a state to one of its <i>successors</i>. It has a label and a cost, 1 unless
 *       stated.
 *   <dt>route
 *   <dd>The moves from a start to a goal. The <i>shortest</i> has the fewest, and the
 *       <i>cheapest</i> the least cost.
 *   <dt>estimate
 *   <dd>A heuristic: a guess, never too high, at the cost from a state to the nearest goal.
 *   <dt>canonical form
 *   <dd>The one state that stands for all those that differ from it only by a symmetry.
 *   <dt>rank
 *   <dd>A state's number, when the states are numbered from 0 with few gaps.
 *   <dt>layer
 *   <dd>The states at one depth, which is the fewest moves from a start.
 *   <dt>node
 *   <dd>A state whose successors are asked for.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace;

import org.jspecify.annotations.NullMarked;
