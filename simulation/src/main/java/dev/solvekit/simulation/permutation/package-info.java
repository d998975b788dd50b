/**
 * Permutations, and the groups that they generate.
 *
 * <dl>
 *   <dt>point
 *   <dd>One of the things permuted: a number from 0.
 *   <dt>image
 *   <dd>Where a permutation sends a point.
 *   <dt>cycle
 *   <dd>Points that are sent round in a ring: {@code (0 2 5)} sends 0 to 2, 2 to 5 and 5 to 0.
 *   <dt>order
 *   <dd>Of a permutation, the fewest repeats that move nothing; of a group, its number of members.
 *   <dt>orbit
 *   <dd>All the places to which a group can send one point.
 *   <dt>word
 *   <dd>Powers of a group's generators, to be done one after another.
 * </dl>
 *
 * <p>Read {@link Permutation}, then {@link GridPermutation} or {@link PermutationGroup}, whose
 * workings are in the unexported package {@code group}.
 */
@NullMarked
package dev.solvekit.simulation.permutation;

import org.jspecify.annotations.NullMarked;
