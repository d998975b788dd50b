/**
 * The workings of a maze. But for its fast paths, it is a numbered graph for the searches of
 * {@code dev.solvekit.statespace.dense}.
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link MazeGraph}: the starts, the goals, and routes as cells.
 *   <li>{@link MazeRules} makes the moves of a batch of states, in {@linkplain StepPass passes}:
 *       {@link MazeMoves}, {@link WrapAround}, {@link Portals}, the user's rules,
 *       {@link MazeCosts}.
 *   <li>{@link MazeBfs}: the breadth-first search of a maze that has no such rules, and
 *       {@link OrthogonalBfs} that of one with four neighbours and walls alone. {@link BitboardBfs}
 *       takes leaps on a small board.
 * </ol>
 *
 * <h2>Glossary</h2>
 *
 * <dl>
 *   <dt>cell
 *   <dd>A cell's index in reading order.
 *   <dt>layer
 *   <dd>What the walker carries, as a number. In those searches, the cells at one depth.
 *   <dt>id
 *   <dd>A state: {@code layer * cells + cell}.
 *   <dt>label
 *   <dd>Which move: a step's or a leap's place in its list, then waiting, then a portal.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.grid.maze;

import org.jspecify.annotations.NullMarked;
