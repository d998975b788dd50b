/** Latency when many searches share one process. Plain programs, not JMH. */
@NullMarked
package dev.solvekit.benchmarks.server;

import org.jspecify.annotations.NullMarked;
