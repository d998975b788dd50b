/** Disjoint sets and the command {@code groups}, beside fastutil and hand-written baselines. */
@NullMarked
package dev.solvekit.benchmarks.unionfind;

import org.jspecify.annotations.NullMarked;
