/**
 * Problems stated as exact cover: {@link Queens}, {@link TilingPuzzle}, and any that is written in
 * Knuth's text format ({@link DlxProblem}). {@link Nonogram} is stated as constraints.
 */
@NullMarked
package dev.solvekit.backtracking.problems;

import org.jspecify.annotations.NullMarked;
