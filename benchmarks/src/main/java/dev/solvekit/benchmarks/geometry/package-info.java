/** Region sums beside BoofCV, and gerrymandering beside exhaustive search. */
@NullMarked
package dev.solvekit.benchmarks.geometry;

import org.jspecify.annotations.NullMarked;
