/** The {@code twisty} command. */
@NullMarked
package dev.solvekit.cli.twisty;

import org.jspecify.annotations.NullMarked;
