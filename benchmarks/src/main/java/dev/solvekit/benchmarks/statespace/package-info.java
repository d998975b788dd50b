/** State-space search beside textbook code, hand-tuned code and other libraries. */
@NullMarked
package dev.solvekit.benchmarks.statespace;

import org.jspecify.annotations.NullMarked;
