/**
 * Puzzles of bodies on a grid. {@link GridPuzzle} takes any number of bodies and packs their states
 * itself; {@link Maze} is the faster way for one.
 *
 * <p>For many bodies, read {@link GridPuzzle}, then {@link Body}, {@link Motion} and
 * {@link Condition}, then {@link Draft} and {@link LevelGenerator}. Behind them
 * {@code PuzzleBodies} compiles a puzzle, {@code PuzzleSearch} and {@code PuzzlePlay} run it, and
 * {@code PuzzleDecoder} translates the results. How bodies are packed and moved is in the
 * unexported package {@code bodies}.
 *
 * <dl>
 *   <dt>board
 *   <dd>What never moves: the floor, <i>walls</i> on cells, <i>fences</i> between cells, and holes.
 *   <dt>body
 *   <dd>Some cells that move as one. It may carry a <i>number</i>, as may the board, and change
 *       shape with it. Bodies do not overlap.
 *   <dt>anchor
 *   <dd>A body's first cell in reading order. It says where the body is.
 *   <dt>sunk
 *   <dd>No longer on the board. A body sinks the moment that all its cells are on holes, or when it
 *       is captured.
 *   <dt>arrangement
 *   <dd>Where all the bodies are: one state of the puzzle.
 *   <dt>motion
 *   <dd>A kind of move that some bodies can make.
 *   <dt>interchangeable
 *   <dd>Alike in shape, motions and conditions, so that swapping them changes nothing.
 *   <dt>draft
 *   <dd>A move in the making, which a motion of the user's own writes. An <i>effect</i> is a draft
 *       that follows every move.
 *   <dt>design
 *   <dd>What a generator varies. With its hardest start it is a <i>level</i>.
 *   <dt>way
 *   <dd>The ordinal of a direction; <i>ways</i> are a set of them, one bit each.
 * </dl>
 */
@NullMarked
package dev.solvekit.statespace.grid;

import org.jspecify.annotations.NullMarked;
