/**
 * The trees behind the tables that change: {@link FenwickGrid} for the sums of cells,
 * {@link RectangleAdditions} for what was added to rectangles, and {@link MinimumTree} for
 * extremes. A rectangle here runs from its top and left to before its end row and end column.
 */
@NullMarked
package dev.solvekit.geometry.trees;

import org.jspecify.annotations.NullMarked;
