/**
 * Sudoku and exact cover: beside Choco, on two threads, and alone for timing beside native code.
 */
@NullMarked
package dev.solvekit.benchmarks.backtracking;

import org.jspecify.annotations.NullMarked;
