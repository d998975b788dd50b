/**
 * Sudoku, exact cover, constraints and choices: beside Choco, on two threads, with fast paths on
 * and off, and alone for timing beside native code.
 */
@NullMarked
package dev.solvekit.benchmarks.backtracking;

import org.jspecify.annotations.NullMarked;
