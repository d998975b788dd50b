/**
 * The searches, each written once over dense ids. Packed states, objects and bodies on a grid
 * differ only in their {@link Rules}; a {@link Query} runs them.
 *
 * <dl>
 *   <dt>words
 *   <dd>A state's {@code long}s; their number is its <i>width</i>. An object's one word is its hash
 *       code, and the object rides beside it.
 *   <dt>key
 *   <dd>A state in its canonical form, which is how it is stored.
 *   <dt>id
 *   <dd>A key's number in a {@link StateStore}, from 0 in the order of discovery.
 *   <dt>batch
 *   <dd>Successors that are gathered first and looked up together, so that their cache misses
 *       overlap.
 *   <dt>trail
 *   <dd>A batch that holds a route: each state, with the label and the cost of the move into it.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.graph;

import org.jspecify.annotations.NullMarked;
