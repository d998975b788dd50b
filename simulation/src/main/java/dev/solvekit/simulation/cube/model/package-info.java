/**
 * The geometry of a cube, from which every move is derived. Not exported.
 *
 * <p>Faces are numbered 0 to 5 in the order U R F D L B, so face {@code f} lies opposite face
 * {@code f + 3}, and {@code f % 3} is its axis.
 *
 * <p>Read {@link MoveCode} and {@link CubeGeometry}, which move stickers; then {@link Cubies}, the
 * pieces of the 3x3 cube, and {@link CubieSet}, those of any cube.
 */
@NullMarked
package dev.solvekit.simulation.cube.model;

import org.jspecify.annotations.NullMarked;
