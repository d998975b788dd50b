/** Finding the cycle of a turn-by-turn run: {@link CycleFinder}. Not exported. */
@NullMarked
package dev.solvekit.simulation.cycle;

import org.jspecify.annotations.NullMarked;
