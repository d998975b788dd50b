/**
 * The workings of sums over a grid that stays as it is: a shape as an {@link Outline}, and the
 * {@link PrefixTables} that sum it.
 */
@NullMarked
package dev.solvekit.geometry.prefixes;

import org.jspecify.annotations.NullMarked;
