/**
 * Turns records into the pairs that the contraction takes, and its groups into the result. Not API.
 *
 * <dl>
 *   <dt>record
 *   <dd>A row of names, which it joins.
 *   <dt>space, member
 *   <dd>Equal text is one name only within an id space. The names of the first column's space are
 *       the members, of which groups consist; the others only link them.
 *   <dt>degree, hub
 *   <dd>The number of different other names that share a joining record with a name. A hub's is
 *       over the cap.
 *   <dt>barred
 *   <dd>Ignored, or a hub. Such a name joins nothing.
 *   <dt>stand-in
 *   <dd>A name that is no member, and holds an earlier group together when its label is barred.
 * </dl>
 *
 * <p>Read {@link Linking}, which runs the steps: {@code RecordTable} encodes the input,
 * {@code Pairing} finds hubs and pairs, and {@code Labels} sizes and labels the groups.
 */
@NullMarked
package dev.solvekit.spark.link;

import org.jspecify.annotations.NullMarked;
