/**
 * The kernel for the classic 9×9 grid: depth-first search that applies singles and locked
 * candidates after each guess.
 *
 * <p>Reading order: {@link BitboardSearch} is the search, and {@link GuessPicker} picks the cell to
 * guess in. {@link Bitboard} propagates, with the rules of {@link Bands} on the sets of
 * {@link CellBits}.
 *
 * <p>{@link Refuter} gets the search out of a part of the tree that has no solution. A batch runs
 * the same search in vector lanes: {@link LaneSearch}, {@link Lane}, {@link LaneGrids} and
 * {@link Sweep}.
 *
 * <dl>
 *   <dt>band, stack
 *   <dd>A row of boxes; a column of boxes.
 *   <dt>triad
 *   <dd>The three cells that a box shares with a row or a column.
 *   <dt>position
 *   <dd>The number of a cell's bit in {@link CellBits}.
 *   <dt>guess
 *   <dd>A cell, and the digits to try in it one after another.
 * </dl>
 */
@NullMarked
package dev.solvekit.backtracking.sudoku.bitboard;

import org.jspecify.annotations.NullMarked;
