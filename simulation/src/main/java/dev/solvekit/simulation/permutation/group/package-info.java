/**
 * The workings of a permutation group. Not exported. A permutation is an array of images here.
 *
 * <dl>
 *   <dt>base
 *   <dd>Points such that only the identity keeps them all still.
 *   <dt>level
 *   <dd>One base point, with the members that keep all the earlier ones still.
 *   <dt>transversal
 *   <dd>For each point of a level's orbit, one of its members that sends that point to the base.
 *   <dt>colouring
 *   <dd>A colour for each point. A permutation carries each point's colour to its image.
 *   <dt>word
 *   <dd>A product of <i>letters</i>, each of which is a power of one generator.
 * </dl>
 *
 * <p>Start at {@link GeneratedGroup}. It picks a {@link BaseOrder} and builds a
 * {@link StabiliserChain}, whose {@link Transversal}s a {@link ColouringSearch} walks.
 * {@link MinkwitzTable} finds transversals with short {@link Words}.
 */
@NullMarked
package dev.solvekit.simulation.permutation.group;

import org.jspecify.annotations.NullMarked;
