/**
 * Shortest solutions. Not exported.
 *
 * <p>{@link PuzzleWalk} states the search for IDA*, and tries only {@link CanonicalSequences}. It
 * is guided by {@link PruningTables}, which a {@link TablePlanner} chooses. {@link GrowingSearch}
 * decides when larger ones are worth building.
 */
@NullMarked
package dev.solvekit.simulation.twisty.search;

import org.jspecify.annotations.NullMarked;
