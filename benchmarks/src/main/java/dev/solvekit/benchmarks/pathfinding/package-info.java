/** The pathfinder beside an A* on flat arrays. */
@NullMarked
package dev.solvekit.benchmarks.pathfinding;

import org.jspecify.annotations.NullMarked;
