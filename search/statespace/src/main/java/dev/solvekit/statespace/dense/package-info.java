/**
 * The searches, each written once over dense ids. Mazes, spaces over numbers, hashed spaces and
 * bodies on a grid differ only in their {@link Graph}.
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link Graph} and {@link MoveBatch}: what a search is given.
 *   <li>{@link Bfs}, then {@link QueueBfs}. {@link CountingBfs} also counts routes, and
 *       {@link ExactWalks} finds the ends of walks of one length.
 *   <li>{@link AStar}, with its {@link RadixHeap}. It is also Dijkstra's search, and the search for
 *       the least bottleneck. {@link GreedySearch} takes any route.
 *   <li>What is made of a search: {@link DistanceIndex} has the distance of every state,
 *       {@link OptimalRoutes} all the best routes, and {@link KCheapest} the next best.
 *   <li>{@link Trail} and {@link Playthrough} recover the moves of a route.
 *   <li>Graphs that are laid over another: {@link SparseGraph} for a small search in a large space,
 *       and {@link RationedGraph} for a cap on what is not minimised.
 * </ol>
 *
 * <h2>Glossary</h2>
 *
 * <dl>
 *   <dt>id
 *   <dd>A state's number from 0. In a <i>numbered</i> graph it is fixed beforehand; in any other,
 *       ids are given out as states are met.
 *   <dt>origin
 *   <dd>A state's id in the space's own graph, beneath any that is laid over it.
 *   <dt>distance
 *   <dd>The best way to a state by the search's {@link Measure}: moves, cost or bottleneck.
 *   <dt>batch
 *   <dd>States that are expanded together. A move's <i>source</i> is an index among them, and its
 *       <i>target</i> an id.
 *   <dt>parent
 *   <dd>The state before another on a best way. A <i>tie</i> is a further parent, as good.
 *   <dt>path, trail
 *   <dd>The ids along a route. A trail has origins, and tells apart moves between the same states.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.dense;

import org.jspecify.annotations.NullMarked;
