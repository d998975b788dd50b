/**
 * A board in the form that both grid engines read: {@link BoardCells} has a byte for each cell,
 * {@link DirectionBits} names the bits of its exits, and {@link LeapSquares} tests a leap on it.
 */
@NullMarked
package dev.solvekit.statespace.grid.board;

import org.jspecify.annotations.NullMarked;
