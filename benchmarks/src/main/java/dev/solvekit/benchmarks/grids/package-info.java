/** Masks, floods and connected components beside plain loops and BoofCV. */
@NullMarked
package dev.solvekit.benchmarks.grids;

import org.jspecify.annotations.NullMarked;
