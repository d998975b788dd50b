/**
 * Search over states that are made as they are needed, with no graph built first.
 *
 * <dl>
 *   <dt>state
 *   <dd>One position of a puzzle.
 *   <dt>rank
 *   <dd>A state's number, when the states are numbered from 0 with few gaps.
 *   <dt>layer
 *   <dd>The states at one depth, which is the fewest moves from a start.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace;

import org.jspecify.annotations.NullMarked;
