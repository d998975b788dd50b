/** The {@code nonogram} command. */
@NullMarked
package dev.solvekit.cli.nonogram;

import org.jspecify.annotations.NullMarked;
