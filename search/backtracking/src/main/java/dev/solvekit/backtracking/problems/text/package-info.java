/** The readers of DLX text and of nonograms. They give plain data to the adapters. */
@NullMarked
package dev.solvekit.backtracking.problems.text;

import org.jspecify.annotations.NullMarked;
