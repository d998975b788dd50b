/** What every command shares: streams, exit statuses, limits, progress and batches. */
@NullMarked
package dev.solvekit.cli.shell;

import org.jspecify.annotations.NullMarked;
