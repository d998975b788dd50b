/**
 * Regions of a grid, and their sums and extremes. Read {@link Region} and {@link RegionSums}, for a
 * grid that stays as it is; their workings are in {@code prefixes}. Then, for one that changes,
 * {@link RectangleSums} and {@link RectangleExtremes}, whose workings are in {@code trees}.
 * {@link SlidingWindows} stands alone.
 *
 * <dl>
 *   <dt>diagonal
 *   <dd>The cells with one value of {@code row - column}. It runs down to the right, like
 *       {@code \}.
 *   <dt>antidiagonal
 *   <dd>The cells with one value of {@code row + column}. It runs down to the left, like {@code /}.
 *   <dt>region
 *   <dd>The cells within a range of rows, of columns, of diagonals and of antidiagonals: a convex
 *       shape of up to eight sides.
 *   <dt>outline
 *   <dd>The same cells told another way: the least rectangle around them, with a right triangle cut
 *       off each corner.
 *   <dt>row prefix
 *   <dd>The sum of a row's cells to the left of some column.
 * </dl>
 */
@NullMarked
package dev.solvekit.geometry;

import org.jspecify.annotations.NullMarked;
