/**
 * Hashed states, and the way from a question to its search. Packed states, objects and bodies on a
 * grid differ only in their {@link Rules}. The algorithms that all spaces share are in
 * {@code dev.solvekit.statespace.dense}.
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link Space}: any kind of space. {@link Searches} picks the algorithm for each question,
 *       and {@link Attempt} holds it to its budget.
 *   <li>{@link Rules}, {@link Goal} and {@link StateBatch}: what a hashed space is made of.
 *       {@link PackedRules} and {@link ObjectRules} are the rules of its two kinds.
 *   <li>{@link StateStore} and {@link HashIndex}: the visited set. {@link HashedGraph} uses it to
 *       give the shared algorithms their ids.
 *   <li>{@link Query} runs the breadth-first searches that work on the store itself:
 *       {@link SerialBfs}, {@link BidirectionalBfs} and {@link ParallelBfs}.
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
 *   <dt>mask
 *   <dd>A number whose name starts with {@code if} is all ones if that holds, and else 0. It takes
 *       the place of a branch that could not be predicted.
 *   <dt>trail
 *   <dd>A batch that holds a route: each state, with the label and the cost of the move into it.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.graph;

import org.jspecify.annotations.NullMarked;
