/**
 * Picks the way to search a Sudoku. Start at {@link Solver}: the classic layout goes to the
 * bitboard kernel, and any other to {@link SudokuCover}.
 */
@NullMarked
package dev.solvekit.backtracking.sudoku.solve;

import org.jspecify.annotations.NullMarked;
