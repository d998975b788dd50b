package dev.solvekit.cli.sudoku.read;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;

/** A grid, and the symbols that its digits were written in. */
public record Puzzle(SudokuGrid grid, String symbols) {}
