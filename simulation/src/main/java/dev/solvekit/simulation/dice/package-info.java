/**
 * A die that rolls over a grid. {@link Die} holds a number on each face, and {@link DiePose} is one
 * of the 24 ways it can lie.
 *
 * <p>The grid is seen from above, as it is printed, and a die's sides are those of a cube:
 * {@code UP} faces the viewer and {@code DOWN} the grid, {@code BACK} faces row 0 and {@code FRONT}
 * the last row, {@code LEFT} faces column 0 and {@code RIGHT} the last column.
 */
@NullMarked
package dev.solvekit.simulation.dice;

import org.jspecify.annotations.NullMarked;
