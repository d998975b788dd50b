/** The {@code route} command, and the Moving AI formats that it reads. */
@NullMarked
package dev.solvekit.cli.route;

import org.jspecify.annotations.NullMarked;
