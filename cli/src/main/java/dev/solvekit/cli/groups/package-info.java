/** The {@code groups} command. */
@NullMarked
package dev.solvekit.cli.groups;

import org.jspecify.annotations.NullMarked;
