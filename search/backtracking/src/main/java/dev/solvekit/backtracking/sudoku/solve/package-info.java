/**
 * Picks the way to search a Sudoku. Start at {@link Solver}: the classic layout goes to the
 * bitboard kernel, and any other to {@link SudokuCover}, or if it is irregular and nearly empty to
 * {@link SudokuConstraints}. {@link PuzzleBatch} runs many puzzles. {@link RuleOf45} has the
 * implied sums of a Killer Sudoku.
 */
@NullMarked
package dev.solvekit.backtracking.sudoku.solve;

import org.jspecify.annotations.NullMarked;
