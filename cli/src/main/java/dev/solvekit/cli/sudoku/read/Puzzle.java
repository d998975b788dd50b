package dev.solvekit.cli.sudoku.read;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;

/** A grid, the symbols that its digits were written in, and the line that it starts on. */
public record Puzzle(SudokuGrid grid, String symbols, long line) {}
