/** Grid DP beside recursion, sweeps and hand-written loops. */
@NullMarked
package dev.solvekit.benchmarks.dp;

import org.jspecify.annotations.NullMarked;
