/** The {@code cube} command. */
@NullMarked
package dev.solvekit.cli.cube;

import org.jspecify.annotations.NullMarked;
