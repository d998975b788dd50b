/** Cubes beside min2phase and TNoodle, and the stacking game beside a list on each square. */
@NullMarked
package dev.solvekit.benchmarks.simulation;

import org.jspecify.annotations.NullMarked;
