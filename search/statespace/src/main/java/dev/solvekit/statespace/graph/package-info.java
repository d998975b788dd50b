/**
 * The searches, each written once over dense ids. Packed states, objects and bodies on a grid
 * differ only in their {@link Rules}.
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link Rules}, {@link Goal} and {@link StateBatch}: what a search is given.
 *       {@link PackedRules} and {@link ObjectRules} are the rules of the two kinds of space.
 *   <li>{@link Query} picks the algorithm for each question, and {@link Attempt} holds it to its
 *       budget.
 *   <li>{@link Bfs}, then {@link SerialBfs}. {@link BidirectionalBfs}, {@link CountingBfs} and
 *       {@link ParallelBfs} are its variants.
 *   <li>{@link AStar}, with its {@link OpenList}. It is also Dijkstra's search and greedy search.
 *   <li>{@link StateStore} and {@link HashIndex}: the visited set.
 *   <li>{@link Replay} recovers the moves of the route that was found.
 * </ol>
 *
 * <h2>Glossary</h2>
 *
 * <dl>
 *   <dt>words
 *   <dd>A state's {@code long}s; their number is its <i>width</i>. An object's one word is its
 *       hash, and the object is stored beside it.
 *   <dt>key
 *   <dd>A state in its canonical form, which is how it is stored.
 *   <dt>id
 *   <dd>A key's number in a {@link StateStore}, from 0 in the order of discovery.
 *   <dt>batch
 *   <dd>Successors that are gathered first and looked up together.
 *   <dt>source
 *   <dd>The id of the state that a move in a batch was made from.
 *   <dt>trail
 *   <dd>A batch that holds a route: each state, with the label and the cost of the move into it.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.graph;

import org.jspecify.annotations.NullMarked;
