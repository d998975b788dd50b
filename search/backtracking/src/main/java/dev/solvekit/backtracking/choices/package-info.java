/**
 * The workings of {@code Choices}. They know its exported view and step types.
 *
 * <dl>
 *   <dt>selection
 *   <dd>A sequence of elements that belongs to the family: one combination, subset or permutation.
 *   <dt>prefix
 *   <dd>The first elements of a selection, which may be a selection too.
 *   <dt>supply
 *   <dd>How many more times an element may be chosen, in a permutation.
 * </dl>
 *
 * <p>Read {@link Family} and {@link Candidates}, which say what may follow a prefix, then
 * {@link SelectionLoop}, the hot loop, which works on a {@link SelectionState}.
 */
@NullMarked
package dev.solvekit.backtracking.choices;

import org.jspecify.annotations.NullMarked;
