/**
 * Twisty cubes of any size: their notation, their faults and their solutions. Start at
 * {@link Cube}.
 *
 * <dl>
 *   <dt>sticker, facelet
 *   <dd>One coloured square. They are numbered face by face in the order U R F D L B, each face row
 *       by row as this net shows it:
 *       <pre>
 *     U
 *   L F R B
 *     D</pre>
 *   <dt>layer
 *   <dd>A slab of the cube that can turn. Layers count from 1 at the face that names the move.
 *   <dt>face turn
 *   <dd>A quarter or half turn of an outer layer. Solutions are measured in these.
 *   <dt>rotation
 *   <dd>A turn of the whole cube in the hands. Faces are fixed in space, so it moves the centres.
 *   <dt>algorithm
 *   <dd>A sequence of moves, as cubers use the word.
 *   <dt>piece
 *   <dd>A corner with three stickers or an edge with two. Its place is named by its faces: URF.
 *   <dt>solved
 *   <dd>Every face is of one colour, whichever way up the cube is held.
 * </dl>
 *
 * <p>Read {@link Cube}, {@link Algorithm} and {@link CubeSolver} in that order. Their workings are
 * in the unexported packages {@code model}, {@code notation} and {@code search}.
 */
@NullMarked
package dev.solvekit.simulation.cube;

import org.jspecify.annotations.NullMarked;
