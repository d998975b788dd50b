/**
 * The workings of a distance table. Not exported.
 *
 * <p>Read {@link PackedDistances} for how entries are stored, then {@link TableBfs} for how they
 * are found. {@link TablePlan} holds the settings, and {@link RankBuffer} takes a rank's
 * neighbours.
 */
@NullMarked
package dev.solvekit.statespace.table;

import org.jspecify.annotations.NullMarked;
