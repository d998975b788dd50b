/**
 * The words that every solver shares.
 *
 * <dl>
 *   <dt>cell
 *   <dd>A {@link Cell}: {@code (row, column)} from 0, with row 0 at the top.
 *   <dt>index
 *   <dd>A cell's place in reading order, {@code row * columns + column}.
 *   <dt>mask
 *   <dd>A {@link BitGrid}. Its set cells fall into {@link Components}.
 *   <dt>axis
 *   <dd>One of the numbers that make up a state, with its range: see {@link Axis}.
 *   <dt>node
 *   <dd>One unit of a search's {@link Work}: a choice tried, a state expanded, a turn played. Each
 *       search says what it counts.
 *   <dt>budget
 *   <dd>What a call may spend: see {@link Budget}.
 *   <dt>cap
 *   <dd>A limit that belongs to the question, such as "in ten moves" or "at most two solutions".
 *   <dt>outcome
 *   <dd>How a search ended: solved, impossible or stopped. See {@link Outcome}.
 *   <dt>witness
 *   <dd>The part of an answer that proves it: the moves, the path, the filled grid.
 * </dl>
 */
@NullMarked
package dev.solvekit.core;

import org.jspecify.annotations.NullMarked;
