/**
 * Makes Sudoku puzzles by filling a grid at random and taking clues away. {@link Generation} does
 * that, as {@link Wishes} ask. An <i>orbit</i> is a cell with its images under the symmetry.
 */
@NullMarked
package dev.solvekit.backtracking.sudoku.generate;

import org.jspecify.annotations.NullMarked;
