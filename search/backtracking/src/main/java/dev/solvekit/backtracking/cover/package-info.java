/**
 * Exact cover as a tree of choices, in two representations of one {@link CoverMatrix}.
 *
 * <p>An item is <i>open</i> until a chosen option has it, and an option is <i>live</i> while it
 * clashes with no chosen one. Both representations walk the same tree: they take every option that
 * is the last live one of an open primary item, then branch on the first such item with the fewest
 * live options, and try those in order. No step depends on where the search has been before, so
 * another thread reaches the same state by the same choices.
 */
@NullMarked
package dev.solvekit.backtracking.cover;

import org.jspecify.annotations.NullMarked;
