/** Cubes, permutation puzzles and runs, beside min2phase and hand-written baselines. */
@NullMarked
package dev.solvekit.benchmarks.simulation;

import org.jspecify.annotations.NullMarked;
