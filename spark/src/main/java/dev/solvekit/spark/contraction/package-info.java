/**
 * The distributed algorithm: connected components by randomized contraction. Not API.
 *
 * <dl>
 *   <dt>chunk
 *   <dd>As many pairs of one partition as fit a task's memory.
 *   <dt>rank
 *   <dd>A hash of a name that is new in each round. It stands in for a random order, and is the
 *       same when a task is tried again.
 *   <dt>star
 *   <dd>A group within one chunk, written as a row from each member to the one of least rank, its
 *       <i>centre</i>. Stars link the same names as the pairs that they came from.
 *   <dt>round
 *   <dd>Each name is replaced by its <i>representative</i>, the lowest of its centres, and the
 *       pairs that are left become stars again. At least a quarter of the names go, on average.
 * </dl>
 *
 * <p>Read {@link Contraction}, then {@code Stars}. {@code Chunks} feeds the local disjoint sets,
 * and {@code StarBlock} is the form in which stars are saved.
 */
@NullMarked
package dev.solvekit.spark.contraction;

import org.jspecify.annotations.NullMarked;
