/** Draws boards and paths as SVG. */
@NullMarked
package dev.solvekit.cli.picture;

import org.jspecify.annotations.NullMarked;
