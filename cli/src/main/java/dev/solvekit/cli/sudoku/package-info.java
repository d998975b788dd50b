/** The {@code sudoku} command. */
@NullMarked
package dev.solvekit.cli.sudoku;

import org.jspecify.annotations.NullMarked;
