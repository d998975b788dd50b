/** The {@code solvekit} command. Its contract is the command line; its Java classes are no API. */
@NullMarked
package dev.solvekit.cli;

import org.jspecify.annotations.NullMarked;
