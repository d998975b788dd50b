/**
 * Depth-first search over a tree of choices ({@link Backtracking}), and three ways to state a
 * problem on it: {@link Choices}, {@link Constraints} and {@link ExactCover}.
 *
 * <dl>
 *   <dt>state
 *   <dd>A partial solution. It is the root of the tree of all its completions.
 *   <dt>choice
 *   <dd>One way to extend a state. A state numbers its choices from 0.
 *   <dt>node
 *   <dd>The root, or one choice tried: what a budget counts.
 *   <dt>tree order
 *   <dd>The order in which one thread meets the solutions: lowest choice first.
 *   <dt>cost
 *   <dd>Of a solution, what {@code cheapest} minimises; of any other state, a lower bound on that.
 *   <dt>selection, prefix
 *   <dd>One combination, subset or permutation of {@link Choices}, and its first elements.
 *   <dt>variable, domain
 *   <dd>An unknown of {@link Constraints}, and the values that it can still take.
 *   <dt>item
 *   <dd>A constraint of an exact cover. A <i>primary</i> item is covered exactly once, or as often
 *       as its <i>multiplicity</i> says; a <i>secondary</i> item is used at most once.
 *   <dt>option
 *   <dd>A set of items that is taken whole or not at all. A solution is a set of options.
 *   <dt>colour
 *   <dd>A value that an option gives to a secondary item. Options that agree on it share the item.
 * </dl>
 *
 * <p>Read {@link Backtrackable} and {@link Backtracking}, then the engine in {@code tree}. The
 * workings of the three models are in {@code choices}, {@code constraints} and {@code cover}.
 */
@NullMarked
package dev.solvekit.backtracking;

import org.jspecify.annotations.NullMarked;
