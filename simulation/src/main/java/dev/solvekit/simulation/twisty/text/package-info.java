/**
 * The text of definitions, positions and moves. Not exported.
 *
 * <p>{@link TwsReader} and {@link TwsWriter} handle the format of ksolve and twsearch, and
 * {@link ScrambleReader} a sequence of moves.
 */
@NullMarked
package dev.solvekit.simulation.twisty.text;

import org.jspecify.annotations.NullMarked;
