/**
 * Sudoku of any size and shape: solving, counting, hints, grades and generation. Start at
 * {@link Sudoku}.
 *
 * <dl>
 *   <dt>size
 *   <dd>The number of rows, of columns and of digits.
 *   <dt>digit
 *   <dd>A number from 1 to the size. 0 is a blank.
 *   <dt>unit
 *   <dd>Cells whose digits must differ: a row, a column, a box or an extra region.
 *   <dt>peers
 *   <dd>The cells that share a unit with a cell.
 *   <dt>clue
 *   <dd>A digit that the puzzle gives.
 *   <dt>candidate
 *   <dd>A digit that a cell may still take.
 *   <dt>band, stack
 *   <dd>A row of boxes; a column of boxes.
 *   <dt>triad
 *   <dd>On the classic grid, the three cells that a box shares with a row or a column.
 * </dl>
 */
@NullMarked
package dev.solvekit.backtracking.problems.sudoku;

import org.jspecify.annotations.NullMarked;
