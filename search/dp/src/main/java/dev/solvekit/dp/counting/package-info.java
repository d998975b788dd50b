/** Arithmetic on counts that pass a {@code long}. */
@NullMarked
package dev.solvekit.dp.counting;

import org.jspecify.annotations.NullMarked;
