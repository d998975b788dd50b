/** The workings of a {@code GridDp}. */
@NullMarked
package dev.solvekit.dp.grid;

import org.jspecify.annotations.NullMarked;
