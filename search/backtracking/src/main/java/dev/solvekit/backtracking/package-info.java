/**
 * Depth-first search over a tree of choices ({@link Backtracking}), and {@link ExactCover} on it.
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
 *   <dd>Of a solution, what {@code best} minimises; of any other state, a lower bound on that.
 *   <dt>item
 *   <dd>A constraint of an exact cover. A <i>primary</i> item is covered exactly once; a
 *       <i>secondary</i> item is used at most once.
 *   <dt>option
 *   <dd>A set of items that is taken whole or not at all. A solution is a set of options.
 *   <dt>colour
 *   <dd>A value that an option gives to a secondary item. Options that agree on it share the item.
 * </dl>
 */
@NullMarked
package dev.solvekit.backtracking;

import org.jspecify.annotations.NullMarked;
