/** Disjoint sets beside fastutil, {@code HashMap}, JGraphT and a plain array. */
@NullMarked
package dev.solvekit.benchmarks.unionfind;

import org.jspecify.annotations.NullMarked;
