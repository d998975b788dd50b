/** Puzzles of many bodies: surveys, generators, a user's own motion, and the fast paths. */
@NullMarked
package dev.solvekit.benchmarks.bodies;

import org.jspecify.annotations.NullMarked;
