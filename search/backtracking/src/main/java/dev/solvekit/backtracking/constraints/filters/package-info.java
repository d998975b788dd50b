/** One filtering algorithm for each kind of constraint. */
@NullMarked
package dev.solvekit.backtracking.constraints.filters;

import org.jspecify.annotations.NullMarked;
