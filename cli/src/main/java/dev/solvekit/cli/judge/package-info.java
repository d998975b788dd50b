/** The {@code judge} and {@code generate} commands: eight problems in their contest framing. */
@NullMarked
package dev.solvekit.cli.judge;

import org.jspecify.annotations.NullMarked;
