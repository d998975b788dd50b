/**
 * Well-known puzzles, each stated in the words of the engines. Every one is an immutable value that
 * can be parsed, formatted and solved in the fewest moves.
 */
@NullMarked
package dev.solvekit.statespace.problems;

import org.jspecify.annotations.NullMarked;
