/**
 * The workings of a maze. Read {@link MazeMoves} and {@link MazeCosts} for the rules,
 * {@link MazeSearch} for what a search keeps, and then the searches: {@link MazeBfs} for the fewest
 * moves, and {@link MazeAStar} for the least cost.
 */
@NullMarked
package dev.solvekit.statespace.grid.maze;

import org.jspecify.annotations.NullMarked;
