/**
 * What the definition of a puzzle holds. Not exported.
 *
 * <dl>
 *   <dt>place
 *   <dd>Where a piece can lie. The places of all sets are numbered in one row.
 *   <dt>sticker
 *   <dd>A place with one of its orientations. A move is a permutation of the stickers.
 *   <dt>colour
 *   <dd>A piece in one of its orientations, or in none. A position is a colour for each place.
 * </dl>
 *
 * <p>Read {@link PieceSet} and {@link Places}, then {@link Transformation} and {@link Definition}.
 * A {@link DefinitionDraft} collects and checks the parts.
 */
@NullMarked
package dev.solvekit.simulation.twisty.model;

import org.jspecify.annotations.NullMarked;
