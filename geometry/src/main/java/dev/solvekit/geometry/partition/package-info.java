/**
 * Cuts a grid along movable lines into parts that are as equal as can be. Read {@link GridLine},
 * then {@link FairPartition}, and for its workings {@code GapBound}, {@code MovingRegion} and
 * {@code CutRectangle}.
 *
 * <dl>
 *   <dt>line
 *   <dd>A row, a column, a diagonal or an antidiagonal whose position is to be found.
 *   <dt>side
 *   <dd>The cells before or after a line, with or without those on it.
 *   <dt>part
 *   <dd>The cells that lie on some sides of some lines. Its <i>total</i> is their sum.
 *   <dt>gap
 *   <dd>The largest total less the smallest.
 * </dl>
 */
@NullMarked
package dev.solvekit.geometry.partition;

import org.jspecify.annotations.NullMarked;
