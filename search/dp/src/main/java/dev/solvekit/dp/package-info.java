/**
 * Dynamic programming over a grid. Start at {@link GridDp}.
 *
 * <dl>
 *   <dt>step
 *   <dd>One of the offsets by which a path goes on, named by its place in their list. A set of
 *       steps is a {@code long} with one bit for each.
 *   <dt>layer
 *   <dd>A place in the optional third dimension, such as the fuel left. Without one there is only
 *       layer 0.
 *   <dt>state
 *   <dd>A cell in a layer. Its value depends on the states that its allowed steps lead to.
 *   <dt>end
 *   <dd>Where a path stops: at the goal or, if there is none, where no step is allowed.
 *   <dt>table
 *   <dd>The values of all states, each worked out when it is first needed and then kept.
 *   <dt>walk
 *   <dd>The depth-first search that finds an order in which each state follows those it depends on.
 *       It <i>opens</i> a state on the way down and <i>closes</i> it on the way back.
 *   <dt>node
 *   <dd>Opening or closing a state.
 * </dl>
 */
@NullMarked
package dev.solvekit.dp;

import org.jspecify.annotations.NullMarked;
