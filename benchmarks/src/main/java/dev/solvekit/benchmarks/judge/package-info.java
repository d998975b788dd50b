/** The eight problems at the judge's largest size, each beside a textbook solution. */
@NullMarked
package dev.solvekit.benchmarks.judge;

import org.jspecify.annotations.NullMarked;
