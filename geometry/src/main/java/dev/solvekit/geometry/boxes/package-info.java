/**
 * Branch and bound over a few integer parameters. Read {@link BoxSearch} and {@link Box}, then
 * {@code BestFirstSearch} and its {@code BoxQueue}.
 *
 * <dl>
 *   <dt>axis
 *   <dd>One of the parameters, numbered from 0.
 *   <dt>point
 *   <dd>A value on each axis. Points are ordered by axis 0, then by axis 1, and so on.
 *   <dt>box
 *   <dd>A range on each axis, both ends included.
 *   <dt>bound
 *   <dd>A number that no point of a box scores less than.
 *   <dt>node
 *   <dd>One box bounded.
 * </dl>
 */
@NullMarked
package dev.solvekit.geometry.boxes;

import org.jspecify.annotations.NullMarked;
