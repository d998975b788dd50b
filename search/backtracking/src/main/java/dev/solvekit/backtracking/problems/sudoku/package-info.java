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
 * </dl>
 *
 * <p>The work is done in the unexported packages under {@code dev.solvekit.backtracking.sudoku}:
 * {@code bitboard} searches the classic grid and picks its guesses, {@code solve} the other
 * layouts, {@code logic} has the techniques, and {@code generate} makes puzzles.
 */
@NullMarked
package dev.solvekit.backtracking.problems.sudoku;

import org.jspecify.annotations.NullMarked;
