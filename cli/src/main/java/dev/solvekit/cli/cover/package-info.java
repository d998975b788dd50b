/** The {@code cover} command. */
@NullMarked
package dev.solvekit.cli.cover;

import org.jspecify.annotations.NullMarked;
