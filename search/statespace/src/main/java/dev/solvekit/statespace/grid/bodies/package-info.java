/** The workings of {@code GridPuzzle}. */
@NullMarked
package dev.solvekit.statespace.grid.bodies;

import org.jspecify.annotations.NullMarked;
