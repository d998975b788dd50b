/**
 * The workings of {@link dev.solvekit.statespace.grid.Pathfinder}: jump-point search, a kernel.
 *
 * <dl>
 *   <dt>direction
 *   <dd>One of eight, numbered clockwise from 0 for up. A set of them is a byte, a bit each.
 *   <dt>exits
 *   <dd>The directions in which a route has reason to go on, given the one that it came in.
 *   <dt>jump point
 *   <dd>A cell with an exit that it would not have in open country. Only these are queued.
 *   <dt>scan
 *   <dd>A straight move to the next jump point or wall, found 64 cells at a time.
 *   <dt>walk
 *   <dd>A move cell by cell, with scans to the sides: diagonal, or vertical if there are no
 *       diagonals.
 *   <dt>leg
 *   <dd>A straight part of a route.
 * </dl>
 *
 * <p>Read {@link Compass} and {@link ExitTable}, then {@link GridMap}, then
 * {@link JumpPointSearch}. {@link Areas} knows what can be reached, and {@link Legs} takes turns
 * out of a route.
 */
@NullMarked
package dev.solvekit.statespace.grid.pathfinding;

import org.jspecify.annotations.NullMarked;
