/**
 * Dynamic programming. Start at {@link StateDp} for a state that is a few numbers, and at
 * {@link GridDp} for paths over a grid.
 *
 * <p>Read {@link StateDp}, {@link DpView} and {@link StateTable}, and then their workings in
 * {@code states}; or {@link GridDp} and {@link DpTable}, and theirs in {@code grid}. Both rest on
 * {@code order}, which has the memo, and on {@code counting}.
 *
 * <dl>
 *   <dt>step
 *   <dd>One of the offsets by which a path goes on, named by its place in their list. A set of
 *       steps is a {@code long} with one bit for each.
 *   <dt>layer
 *   <dd>A place in the optional third dimension, such as the fuel left. Without one there is only
 *       layer 0.
 *   <dt>state
 *   <dd>A value on each axis; on a grid, a cell in a layer.
 *   <dt>end
 *   <dd>Where a path stops: at the goal or, if there is none, where no step is allowed.
 *   <dt>table
 *   <dd>The values of all states, worked out as queries need them.
 *   <dt>pull, push
 *   <dd>A recurrence that pulls reads other states to give its own a value. One that pushes adds
 *       its own to theirs.
 *   <dt>option
 *   <dd>A cost, plus or minus the values of some states. A state's value is its best option.
 *   <dt>memoized
 *   <dd>In the order that a depth-first search finds. It <i>opens</i> a state on the way down, and
 *       <i>closes</i> it once all that it depends on have values.
 *   <dt>swept
 *   <dd>In the order of nested loops.
 * </dl>
 */
@NullMarked
package dev.solvekit.dp;

import org.jspecify.annotations.NullMarked;
