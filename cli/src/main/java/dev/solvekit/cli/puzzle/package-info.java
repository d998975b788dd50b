/** The {@code puzzle} command. */
@NullMarked
package dev.solvekit.cli.puzzle;

import org.jspecify.annotations.NullMarked;
