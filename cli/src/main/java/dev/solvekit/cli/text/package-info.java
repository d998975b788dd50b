/** Reads files as people save them: any line end, byte-order mark or compression. */
@NullMarked
package dev.solvekit.cli.text;

import org.jspecify.annotations.NullMarked;
