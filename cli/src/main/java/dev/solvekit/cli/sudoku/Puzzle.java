package dev.solvekit.cli.sudoku;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;

/** A grid, and the symbols that its digits were written in. */
record Puzzle(SudokuGrid grid, String symbols) {}
