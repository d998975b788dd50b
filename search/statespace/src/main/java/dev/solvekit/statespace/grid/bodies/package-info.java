/**
 * The workings of {@code GridPuzzle}: it turns bodies and motions into the
 * {@link dev.solvekit.statespace.graph.Rules} of a state space, and leaves the searching to the
 * package {@code graph}. It knows no exported type of {@code grid}, whose glossary holds here too.
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link BoardSpec}, {@link BodySpec} and {@link MotionSet} say what the puzzle is.
 *       {@link CompiledPuzzle} makes tables of them, chiefly a {@link Footprint} for each shape.
 *   <li>{@link StatePacking} and {@link AnchorBits}: how bodies are packed into a state.
 *   <li>{@link PuzzleRules}: the successors of a state, and its key.
 *   <li>{@link SoloMoves} and {@link TiltMoves} make the built-in moves on an {@link Occupancy}.
 *       {@link MoveBuilder} checks those of the user's own. {@link SuccessorWriter} packs them,
 *       under a label from {@link MoveLabels}.
 *   <li>{@link AnchorTest} and {@link NumberTest}: conditions on packed states.
 *   <li>{@link MoveTable} and {@link SingleCellTilts}: fast paths, which replace step 4 where they
 *       suit the puzzle.
 * </ol>
 *
 * <h2>Glossary</h2>
 *
 * <dl>
 *   <dt>slot
 *   <dd>A body's place among the bodies of its puzzle, from 0.
 *   <dt>position
 *   <dd>An arrangement as an array of {@code int}s: the anchors, the bodies' numbers, then the
 *       board's. Packed into {@code long}s it is a <i>state</i>.
 *   <dt>footprint
 *   <dd>Where a shape fits on a board, where it sinks, and which ways it can step.
 *   <dt>lane
 *   <dd>The anchors that a body can ever have: one cell, a row, a column or the whole board.
 *   <dt>landing
 *   <dd>The anchor that a move takes its body to, even if it sinks there.
 *   <dt>leader
 *   <dd>The first slot of a set of interchangeable bodies.
 *   <dt>merged
 *   <dd>Said of interchangeable bodies while a search sorts them, so that their swaps are one key.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.grid.bodies;

import org.jspecify.annotations.NullMarked;
