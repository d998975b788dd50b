/** State-space search beside fastutil and hand-written searches. */
@NullMarked
package dev.solvekit.benchmarks.statespace;

import org.jspecify.annotations.NullMarked;
