/** Runs benchmarks beside their peers and prints the ratios. Each sub-package is an area. */
@NullMarked
package dev.solvekit.benchmarks;

import org.jspecify.annotations.NullMarked;
