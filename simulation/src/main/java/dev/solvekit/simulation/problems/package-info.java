/** Ready-made problems, each stated in the words of a cube or of a turn-by-turn run. */
@NullMarked
package dev.solvekit.simulation.problems;

import org.jspecify.annotations.NullMarked;
