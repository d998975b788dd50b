/**
 * Groups of names on Apache Spark. {@link SparkGroups} is the entry point, and {@link GroupsJob}
 * the main class for {@code spark-submit}. The packages below this one are not API.
 *
 * <dl>
 *   <dt>name, group, label, size
 *   <dd>As in the local disjoint sets: a label is its group's least member in UTF-8 byte order.
 *   <dt>round
 *   <dd>One distributed step that shrinks the pairs, until one task can finish them.
 *   <dt>scratch
 *   <dd>The files that hold each step's result, which cuts the lineage between steps.
 * </dl>
 *
 * <p>Read {@link SparkGroups}, then the packages {@code link} (records to pairs) and
 * {@code contraction} (pairs to groups). For the job, read {@link GroupsJob}, then the packages
 * {@code files} and {@code read}.
 */
@NullMarked
package dev.solvekit.spark;

import org.jspecify.annotations.NullMarked;
