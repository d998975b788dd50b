/**
 * The checksummed blocks in which sets are saved. Not exported. {@link BlockWriter} gives their
 * layout, and {@link BlockReader} every way in which a stream is refused.
 */
@NullMarked
package dev.solvekit.unionfind.saved;

import org.jspecify.annotations.NullMarked;
