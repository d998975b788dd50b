/**
 * Groups of names on Apache Spark. {@link SparkGroups} is the entry point, and {@link GroupsJob}
 * the main class for {@code spark-submit}.
 *
 * <dl>
 *   <dt>name, group, label, size
 *   <dd>As in the local disjoint sets: a label is its group's least member in UTF-8 byte order.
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
 *   <dt>scratch
 *   <dd>The files that hold each step's result, which cuts the lineage between steps.
 * </dl>
 */
@NullMarked
package dev.solvekit.spark;

import org.jspecify.annotations.NullMarked;
